// Fails if the built site, gzipped file by file, is over its budget.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET = 800_000;

const entries = readdirSync(join(import.meta.dirname, "../dist"), {
  recursive: true,
  withFileTypes: true,
});
let total = 0;
for (const entry of entries.filter((one) => one.isFile() && !one.name.endsWith(".map"))) {
  const size = gzipSync(readFileSync(join(entry.parentPath, entry.name)), { level: 9 }).length;
  total += size;
  console.log(`${size}`.padStart(8), entry.name);
}
console.log(`${total}`.padStart(8), `bytes gzipped, of ${BUDGET}`);
if (total > BUDGET) process.exitCode = 1;
