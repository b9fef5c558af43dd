import type { GameInfo, Hud } from "../engine/types";
import { useSite } from "../site/site";
import { Dialog } from "../ui/Dialog";
import { Legend } from "./Readouts";
import { commandKeys } from "./keyboard";

export function Help({ info, hud, onClose }: { info: GameInfo; hud: Hud; onClose: () => void }) {
  const { say } = useSite();
  return (
    <Dialog title={say("web-rules")} onClose={onClose}>
      <p class="lead">{info.goal}</p>
      {info.rules.split("\n").map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <Legend hud={hud} />
      <h3>{say("web-controls")}</h3>
      <p>{info.controls}</p>
      <h3>{say("web-hotkeys")}</h3>
      <dl class="hotkeys">
        {commandKeys().map(({ command, letter, functionKey }) => (
          <div key={command}>
            <dt>{say(`command-${command}`)}</dt>
            <dd>
              {functionKey && <kbd>{functionKey}</kbd>} <kbd>{letter}</kbd>
            </dd>
          </div>
        ))}
        <div>
          <dt>{say("web-rules")}</dt>
          <dd>
            <kbd>F1</kbd> <kbd>?</kbd>
          </dd>
        </div>
      </dl>
      <p class="quiet">{say("web-hotkeys-note")}</p>
    </Dialog>
  );
}
