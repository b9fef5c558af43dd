import { useLayoutEffect, useMemo } from "preact/hooks";

import { useSite } from "../app/site";
import type { Tally } from "../engine/types";
import { refusal } from "../engine/wasm";
import { loadResults } from "../store/results";
import { FileButton } from "../ui/FileButton";
import { Icon, IconLink } from "../ui/Icon";
import { exportResults, keepResults, useResults } from "./keeping";

/** As the engine's limit for a file of results. */
const MAX_FILE = 32 << 20;

export function StatisticsPage() {
  const site = useSite();
  const { say, studio, shelves, tell } = site;
  const [results, reload] = useResults();
  const played = useMemo(
    () =>
      shelves
        .flatMap(({ games }) => games)
        .map((game) => ({ game, tallies: JSON.parse(results.tallies(studio, game.id)) as Tally[] }))
        .filter(({ tallies }) => tallies.length > 0),
    [results, studio],
  );
  useLayoutEffect(() => scrollTo(0, 0), []);
  const refuse = (text: string) => tell({ text, trouble: true });
  const take = (text: string) => {
    try {
      const fresh = loadResults().import(studio, text);
      tell({ text: say("coach-imported", { count: fresh.length }) });
      keepResults(site, fresh.join(""));
      reload();
    } catch (thrown) {
      refuse(refusal(thrown));
    }
  };
  return (
    <div class="statistics">
      <header class="bar">
        <IconLink icon="back" href="#" label={say("web-all-games")} />
        <h1>{say("coach-statistics")}</h1>
      </header>
      <main>
        {results.warnings(studio).map((warning) => (
          <p key={warning} class="error">
            {warning}
          </p>
        ))}
        {played.length === 0 && <p class="lead">{say("coach-no-results")}</p>}
        <div class="tallies">
          {played.flatMap(({ game, tallies }) =>
            tallies.map((tally) => (
              <section key={game.id + tally.heading} class={tally.assisted ? "assisted" : ""}>
                <h2>{game.name}</h2>
                <p class="quiet">{tally.heading}</p>
                <dl>
                  {tally.figures.map(([label, value]) => (
                    <div key={label}>
                      <dt>{label}</dt>
                      <dd>{value}</dd>
                    </div>
                  ))}
                </dl>
                <Trend title={tally.trend[0]} values={tally.trend[1]} />
              </section>
            )),
          )}
        </div>
        <div class="row wrapping">
          <button class="button" onClick={exportResults}>
            <Icon name="download" />
            {say("web-export")}
          </button>
          <FileButton
            label={say("web-import")}
            largest={MAX_FILE}
            onText={take}
            onRefusal={refuse}
          />
        </div>
        <p class="quiet">{say("web-export-note")}</p>
      </main>
    </div>
  );
}

function Trend({ title, values }: { title: string; values: number[] }) {
  if (values.length < 2) return null;
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  return (
    <figure>
      <div class="trend" role="img" aria-label={values.join(", ")}>
        {values.map((value, index) => (
          <i
            key={index}
            title={`${value}`}
            style={{ "--share": (value - least) / (most - least) }}
          />
        ))}
      </div>
      <figcaption class="quiet">{title}</figcaption>
    </figure>
  );
}
