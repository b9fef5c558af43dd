import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { GameInfo, SummaryInfo } from "../engine/types";
import { errorText, newResults } from "../engine/wasm";
import { exportResults, saveResults } from "../site/results";
import { gameInfo, useSite } from "../site/site";
import { showError, showToast } from "../shell/toasts";
import { storedResults } from "../store/results";
import { FileButton } from "../ui/FileButton";
import { Icon, IconButton, IconLink } from "../ui/Icon";
import { useResults } from "../site/use-results";
import { ResultList } from "./ResultList";

/** The same as the engine's limit for a file of results. */
const MAX_FILE = 32 << 20;

export function StatisticsPage() {
  const site = useSite();
  const { say, engine, catalogue } = site;
  const games = catalogue.games.map(({ id }) => gameInfo(site, id));
  const [results, reload] = useResults();
  const [listed, setListed] = useState<GameInfo>();
  const played = useMemo(
    () =>
      games
        .map((game) => ({
          game,
          summaries: JSON.parse(results.summaries(engine, game.id)) as SummaryInfo[],
        }))
        .filter(({ summaries }) => summaries.length > 0),
    [results, engine],
  );
  useLayoutEffect(() => scrollTo(0, 0), []);
  const importFile = (text: string) => {
    try {
      const fresh = newResults(engine, storedResults(), text);
      showToast(say("coach-imported", { count: fresh.split("\n").length - 1 }));
      saveResults(site, fresh);
      reload();
    } catch (thrown) {
      showError(errorText(thrown));
    }
  };
  return (
    <div class="statistics">
      <header class="bar">
        <IconLink icon="back" href="#" label={say("web-all-games")} />
        <h1>{say("coach-statistics")}</h1>
      </header>
      <main>
        {results.warnings(engine).map((warning) => (
          <p key={warning} class="error">
            {warning}
          </p>
        ))}
        {played.length === 0 && <p class="lead">{say("coach-no-results")}</p>}
        <div class="summaries">
          {played.flatMap(({ game, summaries }) =>
            summaries.map((summary) => (
              <section key={game.id + summary.heading} class={summary.assisted ? "assisted" : ""}>
                <div class="row">
                  <h2>{game.name}</h2>
                  <IconButton
                    icon="bin"
                    label={`${say("coach-results-to-delete")}: ${game.name}`}
                    onClick={() => setListed(game)}
                  />
                </div>
                <p class="quiet">{summary.heading}</p>
                <dl>
                  {summary.figures.map(([label, value]) => (
                    <div key={label}>
                      <dt>{label}</dt>
                      <dd>{value}</dd>
                    </div>
                  ))}
                </dl>
                <Trend title={summary.trend[0]} values={summary.trend[1]} />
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
            maxBytes={MAX_FILE}
            onText={importFile}
            onError={showError}
          />
        </div>
        <p class="quiet">{say("web-export-note")}</p>
      </main>
      {listed && (
        <ResultList
          game={listed}
          results={results}
          onChange={reload}
          onClose={() => setListed(undefined)}
        />
      )}
    </div>
  );
}

function Trend({ title, values }: { title: string; values: number[] }) {
  if (values.length < 2) return null;
  const [min, max] = [Math.min(0, ...values), Math.max(1, ...values)];
  return (
    <figure>
      <div class="trend" role="img" aria-label={values.join(", ")}>
        {values.map((value, index) => (
          <i key={index} title={`${value}`} style={{ "--share": (value - min) / (max - min) }} />
        ))}
      </div>
      <figcaption class="quiet">{title}</figcaption>
    </figure>
  );
}
