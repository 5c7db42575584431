// The board shows the server's stage. A desk in another window of this browser hands it one too, which needs no network.
import { stateOf } from "../web/state.js";
import { element, toggleFullScreen } from "./device.js";
import "./dialogs.js";
import { leave, newsAddress, privateKey, showOffline } from "./page.js";
import { keepAsking, parsed, request, ShutOut } from "./requests.js";
import { showStage } from "./show.js";
import { keep, kept } from "./storage.js";

const STAGE = privateKey("stage");
let { seen } = element("stage").dataset;
let revision = stateOf(element("stage")).revision;
let offline = false;

function showKept(options) {
  const stage = kept(STAGE);
  if (stage?.revision >= revision) {
    revision = stage.revision;
    showStage(parsed(stage.html), options);
  }
  showOffline(offline && !stage?.deskIsAhead);
}

async function ask() {
  try {
    const html = await request(newsAddress({ seen }));
    if (html) {
      const stage = parsed(html);
      const { revision } = stateOf(stage);
      seen = stage.dataset.seen;
      if (!(kept(STAGE)?.revision >= revision)) keep(STAGE, { revision, html });
    }
    offline = false;
  } catch (error) {
    if (error instanceof ShutOut) await leave();
    offline = true;
  }
  showKept();
}

addEventListener("storage", ({ key }) => key === STAGE && showKept());
document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => key === "f" && !ctrlKey && !metaKey && toggleFullScreen());
showKept({ isNews: false });
keepAsking(ask, 700);
