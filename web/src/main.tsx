import { render } from "preact";

import { App } from "./app/App";
import { loadEngine } from "./engine/wasm";
import { syncLongTexts } from "./store/long-texts";
import "./styles/base.css";
import "./styles/dialogs.css";
import "./styles/gallery.css";
import "./styles/saves.css";
import "./styles/readouts.css";
import "./styles/ending.css";
import "./styles/game.css";
import "./styles/controls.css";
import "./styles/camera.css";
import "./styles/stage.css";
import "./styles/own.css";
import "./styles/coach.css";

loadEngine()
  .then(syncLongTexts)
  .then(
    () => {
      document.getElementById("splash")?.remove();
      render(<App />, document.getElementById("app") ?? document.body);
    },
    () => document.getElementById("not-loaded")?.removeAttribute("hidden"),
  );
