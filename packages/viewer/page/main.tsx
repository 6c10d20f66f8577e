import { render } from "preact";
import { App } from "./screens/app.tsx";
import { WorkerClient } from "./worker/worker_client.ts";
// oxlint-disable-next-line import/default -- Vite makes this export.
import InlineWorker from "./worker.ts?worker&inline";
import "./styles/base.css";
import "./styles/board.css";
import "./styles/gallery.css";
import "./styles/pictures.css";
import "./styles/panels.css";
import "./styles/playback_controls.css";

const workerClient = new WorkerClient(() => new InlineWorker());
render(<App workerClient={workerClient} />, document.getElementById("app")!);
