#!/usr/bin/env python3
"""Checks the word game's lists against Debian's wamerican and hunspell-uk."""

import os
import subprocess
import sys
from pathlib import Path

LISTS = Path(__file__).resolve().parent.parent / "data" / "words"
AMERICAN = Path("/usr/share/dict/american-english")


def words(language: str) -> list[str]:
    text = (LISTS / f"{language}.txt").read_text(encoding="utf-8")
    return [word for word in text.split() if not word.startswith("[")]


def unknown_english() -> list[str]:
    known = set(AMERICAN.read_text(encoding="utf-8").split())
    return [word for word in words("en") if word not in known]


def unknown_ukrainian() -> list[str]:
    # The dictionary spells the apostrophe in ASCII, and hunspell needs a UTF-8 locale.
    return subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", "uk_UA", "-l"],
        input="\n".join(words("uk")).replace("\u2019", "'"),
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout.split()


def main() -> None:
    try:
        unknown = unknown_english() + unknown_ukrainian()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{error}\nInstall the packages hunspell, hunspell-uk and wamerican.")
    if unknown:
        sys.exit(f"Not in the dictionaries: {', '.join(unknown)}")
    print(f"{len(words('en'))} English and {len(words('uk'))} Ukrainian words are spelled right.")


if __name__ == "__main__":
    main()
