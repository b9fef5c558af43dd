#!/usr/bin/env python3
"""Writes data/constellations/sky.txt and its licence from the npm package d3-celestial.

npm pack d3-celestial@0.7.35
scripts/make_sky.py d3-celestial-0.7.35.tgz
"""

import hashlib
import json
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PACKAGE_SHA256 = "490796718c201e15f38c324bda5458fc4de22519313093bf261b628185eaae81"
FOLDER = Path(__file__).resolve().parent.parent / "data" / "constellations"
# What the eye sees from a small town. Fainter stars are kept only where a figure needs them.
FAINTEST = 5.0
# Gamma Cassiopeiae is variable, and was caught brighter than Schedar, which usually leads.
BRIGHTEST_OTHERWISE = {"Cas": 3179}
HEADER = """\
# Stars and figures from d3-celestial 0.7.35, copyright (c) 2015 Olaf Frohn, BSD-3-Clause (see
# LICENSE). Its stars are from XHIP (Anderson and Francis 2012), and its figures follow the IAU's.
# Written by scripts/make_sky.py.
#
# A star is: right ascension and declination (J2000) in hundredths of a degree, then magnitude
# and B-V in tenths. A figure is: abbreviation, rank from 1 (best known) to 3, its brightest
# star's number and designation, then its lines as numbers of stars, which count from 0.
"""


@dataclass(frozen=True, order=True)
class Star:
    longitude: float
    latitude: float
    magnitude: float
    colour: float
    number: int

    def row(self) -> str:
        right_ascension = round(self.longitude * 100) % 36000
        rest = (self.latitude * 100, self.magnitude * 10, self.colour * 10)
        return " ".join(str(round(value)) for value in (right_ascension, *rest))


def read(package: tarfile.TarFile, name: str) -> bytes:
    member = package.extractfile(f"package/{name}")
    if member is None:
        sys.exit(f"The package has no {name}.")
    return member.read()


def star_of(feature: dict[str, Any]) -> Star:
    longitude, latitude = feature["geometry"]["coordinates"]
    facts = feature["properties"]
    return Star(longitude % 360, latitude, facts["mag"], float(facts["bv"] or 0), feature["id"])


def star_at(point: list[float], stars: list[Star]) -> Star:
    """The brightest star at a line's corner; `stars` has the brightest first."""
    for star in stars:
        east = (star.longitude - point[0] + 180) % 360 - 180
        if abs(star.latitude - point[1]) < 0.02 and abs(east) < 0.05:
            return star
    sys.exit(f"No star is at {point}.")


def sky(package: tarfile.TarFile) -> str:
    catalogue = json.loads(read(package, "data/stars.8.json"))["features"]
    stars = sorted(map(star_of, catalogue), key=lambda star: star.magnitude)
    names = json.loads(read(package, "data/starnames.json"))

    # Serpens comes as two features, which become one figure.
    lines: dict[str, list[list[Star]]] = {}
    ranks: dict[str, str] = {}
    for figure in json.loads(read(package, "data/constellations.lines.json"))["features"]:
        ranks[figure["id"]] = figure["properties"]["rank"]
        for line in figure["geometry"]["coordinates"]:
            lines.setdefault(figure["id"], []).append([star_at(point, stars) for point in line])

    def leads(star: Star, figure: str) -> bool:
        if figure in BRIGHTEST_OTHERWISE:
            return star.number == BRIGHTEST_OTHERWISE[figure]
        return bool(names.get(str(star.number), {}).get("c") == figure)

    brightest = {figure: next(star for star in stars if leads(star, figure)) for figure in lines}
    kept = {star for star in stars if star.magnitude <= FAINTEST} | set(brightest.values())
    kept |= {star for figure in lines.values() for line in figure for star in line}
    numbers = {star: number for number, star in enumerate(sorted(kept))}

    rows = [HEADER, "[stars]", *(star.row() for star in numbers), "", "[figures]"]
    for figure, paths in sorted(lines.items()):
        leader = brightest[figure]
        designation = names[str(leader.number)]["desig"]
        drawn = " ".join("-".join(str(numbers[star]) for star in path) for path in paths)
        rows.append(f"{figure} {ranks[figure]} {numbers[leader]} {designation} {drawn}")
    return "\n".join(rows) + "\n"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    path = Path(sys.argv[1])
    if hashlib.sha256(path.read_bytes()).hexdigest() != PACKAGE_SHA256:
        sys.exit(f"{path} is not d3-celestial 0.7.35.")
    with tarfile.open(path) as package:
        (FOLDER / "sky.txt").write_text(sky(package), encoding="utf-8")
        (FOLDER / "LICENSE").write_bytes(read(package, "LICENSE").replace(b"\r\n", b"\n"))


if __name__ == "__main__":
    main()
