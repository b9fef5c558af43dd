// Runs searches off the page's thread. Solvers keep their tables from one task to the next.

import init, { ReviewJob, Engine } from "../../pkg/ihroteka";

export type Task =
  | { record: string; request: string }
  | { review: string; thorough: boolean }
  | { game: string; settings: string; position: string; thorough: boolean }
  | { game: string; settings: string; pasted: string; answer: string };

export interface WorkerRequest {
  module: WebAssembly.Module;
  language: string;
  task: Task;
}

export type Outcome = { json: string } | { failure: string };

export interface Progress {
  percent: number;
}

let engine: Engine | undefined;
let engineLanguage = "";

function review(engine: Engine, record: string, thorough: boolean): string {
  const job = new ReviewJob(engine, record);
  for (let reported = 0; job.advance(engine, thorough);) {
    const percent = job.percent();
    if (percent > reported) postMessage({ percent: (reported = percent) } satisfies Progress);
  }
  return job.result(engine);
}

async function work({ module, language, task }: WorkerRequest): Promise<string> {
  await init({ module_or_path: module });
  if (!engine || engineLanguage !== language)
    [engine, engineLanguage] = [new Engine(language, false), language];
  if ("review" in task) return review(engine, task.review, task.thorough);
  if ("answer" in task) return engine.mark(task.game, task.settings, task.pasted, task.answer);
  return "record" in task
    ? engine.runJob(task.record, task.request)
    : engine.solve(task.game, task.settings, task.position, task.thorough);
}

onmessage = ({ data }: MessageEvent<WorkerRequest>) => {
  work(data).then(
    (json) => postMessage({ json } satisfies Outcome),
    (thrown: unknown) => postMessage({ failure: String(thrown) } satisfies Outcome),
  );
};
