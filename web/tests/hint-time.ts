// How long a player waits for a shortest hint in fifteen, asking as soon as a new deal is shown.

import { open, shutDown, visit } from "./harness";

const DEALS = 100;

// As text, because the test runner's helpers for named functions do not exist in the page.
const WAIT_FOR_HINT = `window.waited = new Promise((done) => {
  let asked;
  addEventListener("keydown", () => (asked = performance.now()), { once: true, capture: true });
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".message.hint")) return;
    observer.disconnect();
    done(performance.now() - asked);
  }).observe(document.body, { subtree: true, attributes: true });
}); 0`;

await visit({}, async (page) => {
  await open(page, "fifteen");
  await page.keyboard.press("h");
  await page.locator("[data-switch-hints]").click();
  const times: number[] = [];
  let proven = 0;
  for (let deal = 0; deal < DEALS; deal++) {
    await page.keyboard.press("n");
    await page.locator(".message.hint").waitFor({ state: "detached" });
    await page.evaluate(WAIT_FOR_HINT);
    await page.keyboard.press("h");
    times.push(Math.round(await page.evaluate<number>("window.waited")));
    if ((await page.locator(".message.hint").innerText()).startsWith("Best")) proven += 1;
  }
  const first = times.shift() ?? 0;
  times.sort((one, other) => one - other);
  const [median, worst] = [times[DEALS >> 1] ?? 0, times.at(-1) ?? 0];
  console.log(
    `\nHints in fifteen: ${proven} of ${DEALS} proven. The first ${first} ms; then median ${median} ms, worst ${worst} ms.`,
  );
});
await shutDown();
