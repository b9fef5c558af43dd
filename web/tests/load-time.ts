// How long a first visit takes on a slow line, from a host that gzips.

import { gzipSync } from "node:zlib";

import { HOME, PHONE, host, shutDown, visit } from "./harness";

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const RUNS = 5;

const packed = new Map<string, Buffer>();
host.encoding = "gzip";
host.rewrite = (path, body) => {
  const known = packed.get(path) ?? gzipSync(body);
  packed.set(path, known);
  return known;
};

for (const [step, fragment, selector] of [
  ["the gallery", "", ".games .art svg"],
  ["a first game", "#fifteen", ".stage .pieces > g"],
] as const) {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run += 1) {
    await visit({ ...PHONE, locale: "uk" }, async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
      await page.goto(HOME + fragment, { waitUntil: "commit" });
      const shownAt = (it: string) => document.querySelector(it) && performance.now();
      times.push(Number(await (await page.waitForFunction(shownAt, selector)).jsonValue()));
    });
  }
  const median = times.sort((one, other) => one - other)[RUNS >> 1] ?? NaN;
  console.log(`${step}: ${(median / 1000).toFixed(2)} s`);
}
await shutDown();
