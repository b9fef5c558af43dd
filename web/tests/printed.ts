// Reads what a browser has printed, with Poppler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

/** The share of a page that is black, from 0 to 1. */
function inkOf(pdf: Uint8Array, page: number): number {
  const options = `-gray -r 100 -f ${page} -l ${page} -singlefile -`.split(" ");
  const picture = execFileSync("pdftoppm", options, { input: pdf, maxBuffer: 8 << 20 });
  const pixels = picture.subarray(picture.indexOf("255\n") + 4);
  return 1 - pixels.reduce((sum, grey) => sum + grey, 0) / (255 * pixels.length);
}

/** The text of each page, every one of which must have line art. */
export function printedPages(pdf: Uint8Array): string[] {
  const text = execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });
  const pages = text.split("\f").slice(0, -1);
  for (let page = 1; page <= pages.length; page += 1) {
    const ink = inkOf(pdf, page);
    assert(ink > 0.02 && ink < 0.08, `page ${page} has ${ink} of ink`);
  }
  return pages;
}

/** A script that fixes the Print page's puzzles, so that their ink is the same in every run. */
export const FIX_SEED = `localStorage.setItem("ihroteka:print", '{"seed":7}')`;
