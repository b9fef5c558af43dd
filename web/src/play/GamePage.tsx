import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { CameraPanel } from "../camera/CameraPanel";
import { GameRunner } from "../runner/game-runner";
import { type IncomingGame, gameInfo, useSite } from "../site/site";
import { noteNewScreen } from "../shell/stray-input";
import { Icon, IconButton, IconLink } from "../ui/Icon";
import { SoundButton } from "../ui/Menu";
import { useListeners } from "../shell/hooks";
import { Announcer } from "./Announcer";
import { CommandButton, HintSwitchButton, commandsAtHand } from "./Commands";
import { Confetti } from "./Confetti";
import { Controls } from "./Controls";
import { EndingPanel } from "./EndingPanel";
import { GameMenu } from "./GameMenu";
import { Help } from "./Help";
import { Counters, Legend, Message, Notes, Progress } from "./Readouts";
import { SettingsForm } from "./SettingsForm";
import { Stage } from "./Stage";
import { Welcome, recordVisit } from "./Welcome";
import { listenToKeyboard } from "./keyboard";

type DialogName = "help" | "settings" | "menu" | "welcome";

function focusOn(selector: string): boolean {
  const element = document.querySelector<HTMLElement>(selector);
  element?.focus({ preventScroll: true });
  return element !== null;
}

export function GamePage({ game, incoming }: { game: string; incoming: IncomingGame | undefined }) {
  const site = useSite();
  const { say } = site;
  const info = gameInfo(site, game);
  const [runner] = useState(() => new GameRunner(site, game, incoming));
  const [hud, setHud] = useState(runner.hud);
  const [dialog, setDialog] = useState<DialogName>();
  const [lastUsed, setLastUsed] = useState<"pointer" | "keys" | "tab">("pointer");
  const pausedByDialog = useRef(false);

  const open = (wanted: DialogName) => {
    pausedByDialog.current = runner.hud.phase !== "paused";
    runner.pause();
    setDialog(wanted);
  };
  const close = () => {
    if (pausedByDialog.current) runner.resume();
    pausedByDialog.current = false;
    setDialog(undefined);
  };

  const startLesson = () => {
    close();
    runner.send("next-lesson");
  };

  useListeners((signal) => {
    runner.subscribe(() => setHud(runner.hud), signal);
    runner.run(signal);
    const page = { openHelp: () => open("help"), focusField: () => focusOn(".line input") };
    listenToKeyboard(runner, page, signal);
    addEventListener("keydown", ({ key }) => setLastUsed(key === "Tab" ? "tab" : "keys"), {
      signal,
    });
    const onPointerDown = () => {
      setLastUsed("pointer");
      if (runner.hud.ending?.ready === false) runner.send("stray-tap");
    };
    addEventListener("pointerdown", onPointerDown, { signal });
    scrollTo(0, 0);
    const showsInstructions = document.querySelector(".instructions")?.clientHeight !== 0;
    const isExplained = showsInstructions || runner.hud.lesson !== null;
    if (!incoming?.watch && recordVisit(game) && !isExplained) open("welcome");
  }, []);
  useLayoutEffect(() => runner.configure(site), [site]);
  useLayoutEffect(() => {
    noteNewScreen();
    if (!dialog) focusOn(".stage");
  }, [dialog, hud.ending === null]);

  // After a click on a button, Enter and Space should go to the game and not press it again.
  const refocusStage = ({ detail, target }: MouseEvent) => {
    if (detail > 0 && target instanceof Element && !target.closest("form")) focusOn(".stage");
  };
  return (
    <div class="game" data-last-used={lastUsed} data-phase={hud.phase}>
      <header class="bar">
        {hud.lesson ? (
          <IconLink icon="back" href={`#learn/${game}`} label={say("course-title")} />
        ) : (
          <IconLink icon="back" href="#" label={say("web-all-games")} />
        )}
        <div class="title">
          <h1>{info.name}</h1>
          <Progress hud={hud} />
        </div>
        <span class="wide-only" onClick={refocusStage}>
          <SoundButton />
        </span>
        {info.settings.length > 0 && (
          <span class="wide-only">
            <IconButton
              icon="settings"
              label={say("web-settings")}
              onClick={() => open("settings")}
            />
          </span>
        )}
        <span class="upright-only">
          <IconButton icon="help" label={say("web-rules")} onClick={() => open("help")} />
        </span>
        <IconButton icon="menu" label={say("web-menu")} onClick={() => open("menu")} />
      </header>
      <main onClick={refocusStage}>
        <div class="play-area">
          <Stage runner={runner} hud={hud} />
          {!hud.ending && <Controls runner={runner} hud={hud} />}
          <CameraPanel runner={runner} hud={hud} />
          <div class="status">
            {commandsAtHand(runner, hud).map((command, place) => (
              <CommandButton key={place} runner={runner} hud={hud} command={command} />
            ))}
            <Message hud={hud} goal={hud.lesson ? "" : info.goal} />
            {hud.notice?.kind === "hint" && <HintSwitchButton runner={runner} hud={hud} />}
          </div>
        </div>
        <div class="side">
          {hud.lesson && (
            <section class="lesson" aria-live="polite">
              <h2>{hud.lesson.title}</h2> <p>{hud.lesson.text}</p>
            </section>
          )}
          <Counters hud={hud} />
          {hud.ending ? (
            <EndingPanel game={game} runner={runner} hud={hud} ending={hud.ending} />
          ) : (
            <section class="instructions">
              {!hud.lesson && <h2>{info.goal}</h2>}
              <p>{info.controls}</p>
              {hud.nextLesson !== null && (
                <button class="button" onClick={startLesson}>
                  <Icon name="lessons" />
                  {say("course-first")}
                </button>
              )}
            </section>
          )}
          <Notes hud={hud} />
          {!hud.ending && <Legend hud={hud} />}
        </div>
        <Announcer runner={runner} hud={hud} />
      </main>
      <Confetti runner={runner} />
      {dialog === "help" && <Help info={info} hud={hud} onClose={close} />}
      {dialog === "welcome" && (
        <Welcome
          info={info}
          onRules={() => setDialog("help")}
          onClose={close}
          onLesson={hud.nextLesson !== null && !hud.ending ? startLesson : undefined}
        />
      )}
      {dialog === "settings" && <SettingsForm info={info} runner={runner} onClose={close} />}
      {dialog === "menu" && (
        <GameMenu info={info} runner={runner} onOpen={setDialog} onClose={close} />
      )}
    </div>
  );
}
