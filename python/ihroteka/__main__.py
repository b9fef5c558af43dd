"""The `ihroteka` command."""

import os
import signal
import sys

from . import _native

# Grading starts the program again for each test, with an empty environment. This loads the native
# module alone, which is quick and works wherever the package is installed.
_RESTART = (
    "import sys; package = sys.argv.pop(1); sys.path.append(package); "
    "import _native; sys.exit(_native.run(sys.argv, [], package))"
)


def main() -> int:
    # Python would only take note of Ctrl+C, and wait for the command to end.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    package = os.path.dirname(_native.__file__)
    restart = [sys.executable, "-I", "-S", "-c", _RESTART, package]
    return _native.run(["ihroteka", *sys.argv[1:]], restart, package)


if __name__ == "__main__":
    sys.exit(main())
