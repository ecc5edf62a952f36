/** Where the static site starts: the same page, with workers in the server's place. */

import { backend } from "../client/backend.js";
import { inWorkers } from "./backend.js";
import { keepForOffline } from "./offline.js";
import { showProgress } from "./status.js";
import { offerOtherStores } from "./stores.js";
import { appWorker, runtime } from "./workers.js";

Object.assign(backend, inWorkers);
await import("../app.js");
showProgress(0);
appWorker();
offerOtherStores();
// By now the large files are in the browser's cache, so the service worker does not download them again.
runtime().then(keepForOffline);
