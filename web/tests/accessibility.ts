import assert from "node:assert/strict";
import axe from "axe-core";
import type { Page } from "playwright-core";

/** The side of the smallest button, in CSS pixels. Only the keys of an alphabet are smaller. */
const MIN_BUTTON = 44;

/** Axe finds nothing serious, nothing scrolls sideways, and a finger fits every button. */
export async function audit(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ["violations"],
      preload: false,
    }),
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`),
    ),
    [],
  );

  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize()?.width);
  const small = await page
    .locator("button:visible:not(.choices.many *), a:visible")
    .evaluateAll(
      (all: HTMLElement[], min) =>
        all
          .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < min)
          .map((one) => one.outerHTML),
      MIN_BUTTON,
    );
  assert.deepEqual(small, []);
}
