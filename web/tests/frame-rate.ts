// Frames a second while the computer plays each game on a phone's screen, and how much of a
// frame's 16.7 ms the page's thread is busy for.

import { GAMES, PHONE, open, shutDown, visit } from "./harness";

const MEASURED_MS = 3000;

// As text, because the test runner's helpers for named functions do not exist in the page.
const COUNT_FRAMES = `new Promise((done) => {
  const times = [];
  const note = (now) => {
    times.push(now);
    const going = now - times[0] < ${MEASURED_MS} && !document.querySelector(".ending");
    if (going || times.length < 2) requestAnimationFrame(note);
    else done(times);
  };
  requestAnimationFrame(note);
})`;

await visit({ ...PHONE, deviceScaleFactor: 2 }, async (page) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN) * 1000;
  };
  console.log("| game | frames a second | busy ms a frame |\n| --- | --- | --- |");
  for (const { id } of GAMES) {
    await open(page, id);
    await page.keyboard.press("F8");
    await page.locator("[data-phase=watching]").waitFor();
    await page.locator(".thinking").waitFor({ state: "detached" });
    const before = await busyMs();
    const times = await page.evaluate<number[]>(COUNT_FRAMES);
    const busy = ((await busyMs()) - before) / times.length;
    const rate = ((times.length - 1) * 1000) / ((times.at(-1) ?? 0) - (times[0] ?? 0));
    console.log(`| ${id} | ${rate.toFixed(1)} | ${busy.toFixed(1)} |`);
  }
});
await shutDown();
