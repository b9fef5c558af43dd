"""The `ihroteka` command."""

import signal
import sys

from . import _native

# Grading starts the program again for each test, with an empty environment. This loads the native
# module alone, which is quick and works wherever the package is installed.
_RESTART = (
    "import sys; file = sys.argv.pop(1); sys.path.append(file.rpartition('/')[0]); "
    "import _native; sys.exit(_native.run(sys.argv, [], file))"
)


def main() -> int:
    # Python would only take note of Ctrl+C, and wait for the command to end.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    restart = [sys.executable, "-I", "-S", "-c", _RESTART, _native.__file__]
    return _native.run(["ihroteka", *sys.argv[1:]], restart, _native.__file__)


if __name__ == "__main__":
    sys.exit(main())
