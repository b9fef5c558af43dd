"""Makes the fuzzers' first corpus from the golden files: `python3 fuzz/seed.py PROGRAM`."""

import hashlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

FUZZ = Path(__file__).resolve().parent
WORDS = "Words:\n1. cat\n- м'яч, їжак // easy\n"
MATCHES = "Title\n3\n2\nR P\nS R\n3\nP P\nrock, Ножиці\nSR\n1\nК П\n"


def keep(target: str, content: bytes) -> None:
    folder = FUZZ / "corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    (folder / hashlib.sha1(content).hexdigest()).write_bytes(content)


def run(*arguments: str, lines: str = "") -> str:
    command = [sys.argv[1], *arguments]
    return subprocess.run(
        command, input=lines, capture_output=True, encoding="utf-8", check=True
    ).stdout


def record_of(game: str, seed: int, inputs: list[str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "record.json"
        lines = "\n".join([*inputs, ":undo", f":save {file}"])
        run("play", game, "--json", "--seed", str(seed), lines=lines)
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
    record = record_of(game, first["seed"], inputs)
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
    if "words" in current["settings"]:
        keep("positions", byte + f"\0\0c\n:hint\0{WORDS}".encode())
        keep("codes", f"{code}.words=\0{WORDS}".encode())

    keep("records", record.encode())
    whole = {**json.loads(record), "earlier": [current], "later": [current]}
    keep("records", json.dumps(whole, separators=(",", ":")).encode())
    keep("records", "".join(result_of(game, settings, at) for at in range(3)).encode())

    numbered = "\n".join(f"{at}. {move}" for at, move in enumerate(moves, 1))
    for text in [*as_saved("\n".join(moves)), numbered, run("generate", game, "--seed", "1")]:
        keep("readers", byte + text.encode())


def seed_notations(games: list[str]) -> None:
    cases = FUZZ.parent / "tests" / "cases" / "field.jsonl"
    for case in map(json.loads, cases.read_text(encoding="utf-8").splitlines()):
        byte = bytes([games.index(case["game"])])
        parts = ["", case.get("position", ""), "", case.get("list", "")]
        keep("positions", byte + "\0".join(parts).encode())
        if "answer" in case:
            keep("readers", byte + f"Enter n: 2\n{case['answer']}Done!".encode())


def main() -> None:
    games = [json.loads(line)["id"] for line in run("list", "--json").splitlines()]
    for index, game in enumerate(games):
        seed_game(index, game)
    seed_notations(games)
    for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"]:
        keep("readers", b"\0" + MATCHES.encode(encoding))


if __name__ == "__main__":
    main()
