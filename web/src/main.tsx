import { render } from "preact";

import { App } from "./app/App";
import "./styles/base.css";
import "./styles/toasts.css";
import "./styles/gallery.css";

render(<App />, document.getElementById("app") ?? document.body);
