// Writes into `pkg` the fonts that base.css names, each cut down to its `unicode-range`. A browser
// would never use their other glyphs, and the site does without their ligatures and alternates.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const WHOLE_FONTS = "node_modules/@fontsource-variable/nunito/files";
const FACE = /pkg\/([\w.-]+\.woff2)[^}]*unicode-range:([^;]+)/g;
/** No text is lighter than this, and base.css declares the same range. */
const WEIGHTS = { min: 400, max: 1000, default: 700 };

const path = (...parts: string[]) => join(import.meta.dirname, ...parts);

function lettersOf(ranges: string): string {
  let letters = "";
  for (const [, first = "", last = first] of ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)) {
    for (let code = parseInt(first, 16); code <= parseInt(last, 16); code++)
      letters += String.fromCodePoint(code);
  }
  return letters;
}

export function fonts(): Plugin {
  return {
    name: "fonts",
    async buildStart() {
      const styles = readFileSync(path("src/styles/base.css"), "utf8");
      for (const [, name = "", ranges = ""] of styles.matchAll(FACE)) {
        const whole = readFileSync(path(WHOLE_FONTS, name.replace(".rare", "")));
        writeFileSync(
          path("pkg", name),
          await subsetFont(whole, lettersOf(ranges), {
            variationAxes: { wght: WEIGHTS },
            noLayoutClosure: true,
          }),
        );
      }
    },
  };
}
