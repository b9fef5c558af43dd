import doctest
import json
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import ihroteka

SCRIPTS = Path(sysconfig.get_path("scripts"))
DOCS = Path(__file__).parents[2] / "docs"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux confines programs")


def run(line, **options):
    command = [SCRIPTS / "ihroteka", *line.split()]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def test_the_command_has_its_version_and_exit_codes():
    assert run("--version").stdout.split() == ["ihroteka", ihroteka.__version__]
    assert run("solve fifteen", input="2 1 3 0").returncode == 1
    assert run("nonsense").returncode == 2


@linux_only
def test_ctrl_c_ends_the_command():
    command = [SCRIPTS / "ihroteka", "play", "hanoi", "--json"]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert child.wait(60) == -signal.SIGINT


@linux_only
def test_students_can_import_other_packages_but_not_the_answers():
    run("assignment matches-last-wins --count 2 --seed 1 --time-limit 20 --output task")
    Path("class").mkdir()
    answer = "pile = int(input())\nprint(f'win {pile % 11}' if pile % 11 else 'loss')"
    Path("class/Ann.py").write_text(f"import packaging, json\n{answer}")
    Path("class/Bob.py").write_text(f"import ihroteka\n{answer}")
    venv.create("other")
    [packages] = Path("other").glob("lib/*/site-packages")
    (packages / "packaging.py").touch()
    (packages / "ihroteka").mkdir()
    (packages / "ihroteka/__init__.py").write_text("print(end='')")
    for python in [SCRIPTS, Path("other/bin").absolute()]:
        graded = run("grade task class --json", env={"PATH": f"{python}:/usr/bin:/bin"})
        marks = map(json.loads, graded.stdout.splitlines())
        assert {it["student"]: it["score"] for it in marks} == {"Ann": 100, "Bob": 0}, graded


@linux_only
def test_a_package_finds_the_program_that_made_it():
    run("assignment hanoi --set rings=3 --count 2 --output task")
    solver = ["task/submissions/accepted/ihroteka/run"]
    assert b"1:2" in subprocess.check_output(solver, input=b"1\n", env={"PATH": "/usr/bin:/bin"})
    assert "standalone" in run("assignment hanoi --bundle --output other").stderr


@pytest.mark.parametrize("page", ["python.md", "hobbyists.md"])
def test_the_manual_prints_what_it_shows(page):
    text = (DOCS / page).read_text("utf-8").replace("\n```", "\n\n```")
    test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted > 0 and not failed
