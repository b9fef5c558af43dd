"""Makes the fuzzers' first corpus from the golden files: `python3 fuzz/seed.py PROGRAM`."""

import hashlib
import io
import json
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

FUZZ = Path(__file__).resolve().parent
STORED = FUZZ.parent / "tests" / "stored"
WORDS = [
    "Words:\n1. cat\n- м'яч, їжак // easy\n",
    'sep=,\n#,Clue,Word\n1,"Heavy, iron",anchor\n2,"Two\nlines",ladder',
    "| # | Слово | Підказка |\n|---|---|---|\n| 1 | якір | Залізо |\n| 2 | кіт | Пухнастий |",
    "anchor - holds a ship\nladder - you climb it\nrope (noun) - has knots",
    "Tools\tanchor\nTools\tladder\nSea\trope",
    "3\nbadger/MS\ncandle/12,7 po:noun\nїжак/ab\tis:x",
    '```json\n["cat", "polar bear",\n "їжак"]\n```',
]
GOALS = ["gap-first", "spiral", "1,2,3,8,0,4,7,6,5", "[[3,2,1],[0,5,4]]", "1,2/_,3"]
# The byte by which `readers` names no notation.
UNNAMED = b"\xfe"
MATCHES = "Title\n3\n2\nR P\nS R\n3\nP P\nrock, Ножиці\nSR\n1\nК П\n"
NAMES = [
    "1. Ann Lee\r\n# absent\r\n2) Іван Ґудзь",
    'No;First name;Surname;E-mail\n1;Ann;Lee;a@example.org\n2;"Іван";Ґудзь;i@example.org',
    "Список 3-Б\n№\tПрізвище, ім’я, по батькові\n1\tҐудзь Іван",
    "| Name | Mark |\n|---|---|\n| Ann Lee | A |",
    "Class 5-B:\n1;Ann;Lee;3B\n- Josй",
    "Ann, Bob, Ann",
]
CLASSES = [
    {"ann.py": "# coding: cp1251\n", "ann.c": "int main() {}", "bob.pas": "", "notes.txt": ""},
    {"5b/Ann/main.c": '#include "a.h"\nint main() {}', "5b/Ann/a.h": "", "5b/Іван/main.js": ""},
    {"Main.java": "public class Main { void main() { Board.f(); } }", "Board.java": ""},
    {"src/main.rs": "mod a;\nfn main() {}", "src/a.rs": "", "tests/a_test.rs": "", "target/": ""},
    {"Ann/a.py": "import b", "Ann/b.py": "", "Bob/": "", "report/index.html": "", "../c.py": ""},
    {
        "Ann Lee_1_assignsubmission_file/main.js": "require('./b')",
        "Ann Lee_2_assignsubmission_file_main.py": "",
        "Bob_3_assignsubmission_file_work.zip": "main.py\nimport b\1b.py\n",
    },
    {"Ann_1_assignsubmission_file_../main.py": "", "Bob/main.py": ""},
    {"A_1_assignsubmission_file/a.py": "", "A_2_assignsubmission_file/a.py": "", "A (1).py": ""},
]


def keep(target: str, content: bytes) -> None:
    folder = FUZZ / "corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    (folder / hashlib.sha1(content).hexdigest()).write_bytes(content)


def run(*arguments: str, lines: str = "") -> str:
    command = [sys.argv[1], *arguments]
    return subprocess.run(
        command, input=lines, capture_output=True, encoding="utf-8", check=True
    ).stdout


def record_of(inputs: list[str], *arguments: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "record.json"
        lines = "\n".join([*inputs, ":undo", f":save {file}"])
        run("play", "--json", *arguments, lines=lines)
        return file.read_text(encoding="utf-8")


def as_saved(text: str) -> list[str]:
    rows = text.split("\n")
    return [text, json.dumps(rows), "Title 1\n```\n" + "\r\n\r\n".join(rows) + "\n```"]


def result_of(game: str, settings: dict[str, str], number: int) -> str:
    fields = {"version": 1, "id": str(number), "at": number, "game": game, "deal": "1"}
    outcome = {"status": ["won", "lost", "over"][number % 3], "assisted": False}
    figures = {"moves": 9, "par": 7, "score": 5, "ticks": 600}
    lessons = [{"topic": "Ori", "right": False}]
    more = {"settings": settings, "lessons": lessons}
    return json.dumps({**fields, **outcome, **figures, **more}) + "\n"


def seed_game(index: int, game: str) -> None:
    golden = FUZZ.parent / "tests" / "golden" / f"{game}.jsonl"
    first, *rest = map(json.loads, golden.read_text(encoding="utf-8").splitlines())
    inputs = [line["input"] for line in rest]
    moves = [line for line in inputs if not line.startswith(":")]
    record = record_of(inputs, game, "--seed", str(first["seed"]))
    current = json.loads(record)["current"]
    settings = {key: value for key, value in current["settings"].items() if value}
    pairs = [f"{key}={value}" for key, value in settings.items()]
    byte, code = bytes([index]), ".".join([game, str(first["seed"]), *pairs])
    positions = [current["position"], *(line["state"]["position"] for line in rest[3::6])]

    for position in ["", *(form for one in positions for form in as_saved(one))]:
        parts = [" ".join(pairs), position, "\n".join([*inputs, ":undo", ":redo"])]
        keep("positions", byte + "\0".join(parts).encode())
    keep("codes", code.encode())
    for position in positions:
        keep("codes", f"{code}.at=\0{position}".encode())
    for words in WORDS if "words" in current["settings"] else []:
        keep("positions", byte + f"\0\0c\n:hint\0{words}".encode())
        keep("codes", f"{code}.words=\0{words}".encode())
        seed_long_text(record, words)
    for goal in GOALS if "goal" in settings else []:
        keep("positions", byte + f"goal={goal}\0\0:hint".encode())
        keep("positions", byte + "\0".join([f"goal={goal}", "1 2 3 0 8 4 7 6 5", "8"]).encode())
        keep("codes", f"{game}.1.goal=\0{goal}".encode())
        keep("records", record.replace(f'"{settings["goal"]}"', f'"{goal}"').encode())

    keep("records", record.encode())
    whole = {**json.loads(record), "earlier": [current], "later": [current]}
    keep("records", json.dumps(whole, separators=(",", ":")).encode())
    keep("records", "".join(result_of(game, settings, at) for at in range(3)).encode())

    numbered = "\n".join(f"{at}. {move}" for at, move in enumerate(moves, 1))
    for text in [*as_saved("\n".join(moves)), numbered, run("generate", game, "--seed", "1")]:
        keep("readers", byte + UNNAMED + text.encode())


def seed_long_text(record: str, words: str) -> None:
    """A text that is stored under a name is read alike at any length."""
    name, fields = "0123456789abcdef", json.loads(record)
    fields["version"], fields["current"]["settings"]["words"] = 2, f"#{name}"
    keep("records", json.dumps({**fields, "texts": {name: words}}).encode())
    games = {f"{fields['game']}.1.dealt.begun.{name}.00000001": json.dumps(fields)}
    backup = {"format": "ihroteka-backup", "version": 1, "games": games, "texts": {name: words}}
    keep("records", json.dumps(backup).encode())


def examples(rules: str, heading: str) -> dict[str, str]:
    section = rules.partition(f"Notations of {heading}")[2].partition("\n\n")[0] + "\n"
    found = re.findall(r"^ {4}([\w-]+):.*\n((?: {5}.*\n)+)", section, re.MULTILINE)
    return {name: re.sub(r"(?m)^ {8}", "", example) for name, example in found}


def seed_notations(index: int, game: str) -> None:
    byte, rules = bytes([index]), run("rules", game, "--lang", "en")
    positions, answers = examples(rules, "positions"), examples(rules, "answers")
    for name, position in positions.items():
        for named in ["", name]:
            keep("positions", byte + f"{named}\0{position}\0{answers['moves']}".encode())
    for number, (name, answer) in enumerate(answers.items()):
        for named in ["", name]:
            keep("positions", byte + f"{named}\0{positions['standard']}\0{answer}".encode())
        for notation in [UNNAMED, bytes([2 * number + (name == "counted")])]:
            keep("readers", byte + notation + answer.encode())


def seed_course(index: int, game: str) -> None:
    for file in FUZZ.parent.glob(f"src/games/*/courses/{game}.toml"):
        for number, level in enumerate(file.read_text(encoding="utf-8").split("[[level]]")[1:], 1):
            brief = re.sub(r"(?m)^((?:title|text)\.\w+) = .*", r'\1 = ""', level)
            keep("classroom", bytes([8 * index + 2]) + f"[[level]]{brief}".encode())
            keep("records", record_of([], game, "--level", str(number)).encode())


def seed_classroom(games: list[str]) -> None:
    for names in NAMES:
        keep("classroom", b"\0" + names.encode())
    assignment = json.loads((STORED / "v2" / "assignment.json").read_bytes())
    others = [{"game": game, "settings": {}, "formats": []} for game in [*games, "judge"]]
    for change in [{}, *others]:
        keep("classroom", b"\3" + json.dumps({**assignment, **change}).encode())
    for files in CLASSES:
        listing = "\0".join(f"{path}\n{text}" for path, text in files.items()).encode()
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as writer:
            for path, text in files.items():
                writer.writestr(zipfile.ZipInfo(path), text, zipfile.ZIP_DEFLATED)
        for content in [b"\4" + archive.getvalue(), b"\5" + listing, b"\7" + listing]:
            keep("classroom", content)


def seed_cases(games: list[str]) -> None:
    cases = FUZZ.parent / "tests" / "cases" / "field.jsonl"
    for case in map(json.loads, cases.read_text(encoding="utf-8").splitlines()):
        byte = bytes([games.index(case["game"])])
        parts = ["", case.get("position", ""), "", case.get("list", "")]
        keep("positions", byte + "\0".join(parts).encode())
        if "answer" in case:
            keep("readers", byte + UNNAMED + f"Enter n: 2\n{case['answer']}Done!".encode())


def main() -> None:
    games = [json.loads(line)["id"] for line in run("list", "--json").splitlines()]
    for index, game in enumerate(games):
        seed_game(index, game)
        seed_notations(index, game)
        seed_course(index, game)
    seed_cases(games)
    seed_classroom(games)
    for pattern in ["*.record.json", "backup.json", "results.jsonl", "lessons.jsonl"]:
        for file in STORED.rglob(pattern):
            keep("records", file.read_bytes())
    for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"]:
        keep("readers", b"\0" + UNNAMED + MATCHES.encode(encoding))


if __name__ == "__main__":
    main()
