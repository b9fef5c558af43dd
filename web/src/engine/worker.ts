// Runs searches away from the page. Solvers keep their tables from one task to the next.

import init, { Examiner, Studio } from "../../pkg/ihroteka";

export type Task =
  | { record: string; request: string }
  | { review: string; thorough: boolean }
  | { game: string; settings: string; position: string; thorough: boolean }
  | { game: string; settings: string; pasted: string; answer: string };

export interface Order {
  module: WebAssembly.Module;
  language: string;
  task: Task;
}

export type Outcome = { json: string } | { failure: string };

export interface Progress {
  percent: number;
}

let studio: Studio | undefined;
let spoken = "";

function review(studio: Studio, record: string, thorough: boolean): string {
  const examiner = new Examiner(studio, record);
  for (let told = 0; examiner.advance(studio, thorough);) {
    const percent = examiner.percent();
    if (percent > told) postMessage({ percent: (told = percent) } satisfies Progress);
  }
  return examiner.findings(studio);
}

async function work({ module, language, task }: Order): Promise<string> {
  await init({ module_or_path: module });
  if (!studio || spoken !== language) [studio, spoken] = [new Studio(language, false), language];
  if ("review" in task) return review(studio, task.review, task.thorough);
  if ("answer" in task) return studio.mark(task.game, task.settings, task.pasted, task.answer);
  return "record" in task
    ? studio.think(task.record, task.request)
    : studio.solve(task.game, task.settings, task.position, task.thorough);
}

onmessage = ({ data }: MessageEvent<Order>) => {
  work(data).then(
    (json) => postMessage({ json } satisfies Outcome),
    (thrown: unknown) => postMessage({ failure: String(thrown) } satisfies Outcome),
  );
};
