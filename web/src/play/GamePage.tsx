import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Menu, SoundButton } from "../app/Menu";
import type { Arrival } from "../app/route";
import { infoOf, useSite } from "../app/site";
import { CameraPanel } from "../camera/CameraPanel";
import { downloadRecord } from "../store/files";
import { Icon, IconButton, IconLink } from "../ui/Icon";
import { useListeners } from "../ui/hooks";
import { Controls } from "./Controls";
import { Confetti, Ending } from "./Ending";
import { Help } from "./Help";
import { Announcer, Counters, Legend, Message, Notes } from "./Readouts";
import { SettingsForm } from "./SettingsForm";
import { Stage } from "./Stage";
import { Toolbar } from "./Toolbar";
import { Welcome, meetFirst } from "./Welcome";
import { listenToKeyboard } from "./keyboard";
import { Table } from "./table";

type Sheet = "help" | "settings" | "menu" | "welcome";

function focusOn(selector: string): boolean {
  const element = document.querySelector<HTMLElement>(selector);
  element?.focus({ preventScroll: true });
  return element !== null;
}

export function GamePage({ game, arrival }: { game: string; arrival: Arrival | undefined }) {
  const site = useSite();
  const { say } = site;
  const info = infoOf(site, game);
  const [table] = useState(() => new Table(site, game, arrival));
  const [hud, setHud] = useState(table.hud);
  const [sheet, setSheet] = useState<Sheet>();
  const [lastUsed, setLastUsed] = useState<"pointer" | "keys" | "tab">("pointer");
  const pausedBySheet = useRef(false);

  const open = (wanted: Sheet) => {
    pausedBySheet.current = table.hud.phase !== "paused";
    table.pause();
    setSheet(wanted);
  };
  const close = () => {
    if (pausedBySheet.current) table.resume();
    pausedBySheet.current = false;
    setSheet(undefined);
  };

  const ease = () => {
    close();
    table.send("easier");
  };

  useListeners((signal) => {
    table.subscribe(() => setHud(table.hud), signal);
    table.run(signal);
    const page = { openHelp: () => open("help"), focusField: () => focusOn(".line input") };
    listenToKeyboard(table, page, signal);
    addEventListener("keydown", ({ key }) => setLastUsed(key === "Tab" ? "tab" : "keys"), {
      signal,
    });
    addEventListener("pointerdown", () => setLastUsed("pointer"), { signal });
    scrollTo(0, 0);
    const isBriefed = document.querySelector(".brief")?.clientHeight !== 0;
    if (!arrival?.watch && meetFirst(game) && !isBriefed) open("welcome");
  }, []);
  useLayoutEffect(() => table.restyle(site), [site]);
  useLayoutEffect(() => {
    if (!sheet) focusOn(".stage");
  }, [sheet, hud.ending === null]);

  // After a click on a button, Enter and Space should go to the game and not press it again.
  const keepKeys = ({ detail, target }: MouseEvent) => {
    if (detail > 0 && target instanceof Element && !target.closest("form")) focusOn(".stage");
  };
  return (
    <div class="game" data-last-used={lastUsed} data-phase={hud.phase}>
      <header class="bar">
        <IconLink icon="back" href="#" label={say("web-all-games")} />
        <h1>{info.name}</h1>
        <span class="roomy" onClick={keepKeys}>
          <SoundButton />
        </span>
        <IconButton icon="help" label={say("web-rules")} onClick={() => open("help")} />
        {info.settings.length > 0 && (
          <IconButton
            icon="settings"
            label={say("web-settings")}
            onClick={() => open("settings")}
          />
        )}
        <IconButton icon="menu" label={say("web-menu")} onClick={() => open("menu")} />
      </header>
      <main onClick={keepKeys}>
        <div class="table">
          <Stage show={table} hud={hud} />
          <Message hud={hud} goal={info.goal} />
          {!hud.ending && <Controls table={table} hud={hud} />}
          <CameraPanel table={table} hud={hud} />
        </div>
        <div class="side">
          <Counters hud={hud} />
          {hud.ending ? (
            <Ending game={game} table={table} ending={hud.ending} />
          ) : (
            <section class="brief">
              <h2>{info.goal}</h2>
              <p>{info.controls}</p>
              {hud.canEase && (
                <button class="button" onClick={ease}>
                  {say("web-start-easier")}
                </button>
              )}
            </section>
          )}
          <Notes hud={hud} />
          {!hud.ending && <Legend hud={hud} />}
          <Toolbar table={table} hud={hud} />
        </div>
        <Announcer table={table} hud={hud} />
      </main>
      <Confetti table={table} />
      {sheet === "help" && <Help info={info} hud={hud} onClose={close} />}
      {sheet === "welcome" && (
        <Welcome
          info={info}
          onRules={() => setSheet("help")}
          onClose={close}
          onEasier={hud.canEase ? ease : undefined}
        />
      )}
      {sheet === "settings" && <SettingsForm info={info} table={table} onClose={close} />}
      {sheet === "menu" && <GameMenu game={game} table={table} onClose={close} />}
    </div>
  );
}

function GameMenu({ game, table, onClose }: { game: string; table: Table; onClose: () => void }) {
  const { say, tell } = useSite();
  const share = async () => {
    try {
      await navigator.clipboard.writeText(new URL(`#${table.session.code()}`, location.href).href);
      tell({ text: say("web-link-copied") });
    } catch {
      tell({ text: say("web-link-in-address") });
    }
    onClose();
  };
  return (
    <Menu onClose={onClose}>
      <a class="button" href={`#replay/${game}`} onClick={() => table.save()}>
        <Icon name="replay" />
        {say("coach-replay")}
      </a>
      <a class="button" href={`#own/${game}`}>
        <Icon name="pencil" />
        {say("web-own")}
      </a>
      <button class="button" onClick={() => void share()}>
        <Icon name="link" />
        {say("web-share")}
      </button>
      <button class="button" onClick={() => downloadRecord(game, table.session.record())}>
        <Icon name="download" />
        {say("web-download")}
      </button>
    </Menu>
  );
}
