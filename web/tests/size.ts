// Fails if the built site, gzipped file by file, is over its budget. The hand models are left out,
// since only the camera fetches them.

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

import { HANDS_FOLDER } from "../hands-folder";

const BUDGET = 800_000;

const entries = readdirSync(join(import.meta.dirname, "../dist"), {
  recursive: true,
  withFileTypes: true,
});
let total = 0;
for (const entry of entries.filter((one) => one.isFile() && !one.name.endsWith(".map"))) {
  if (basename(entry.parentPath) === HANDS_FOLDER) continue;
  const size = gzipSync(readFileSync(join(entry.parentPath, entry.name)), { level: 9 }).length;
  total += size;
  console.log(`${size}`.padStart(8), entry.name);
}
console.log(`${total}`.padStart(8), `bytes gzipped, of ${BUDGET}`);
if (total > BUDGET) process.exitCode = 1;
