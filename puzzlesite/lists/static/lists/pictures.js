// Sends pictures one at a time, and puts a line for each in the Words box, where its caption can be typed.
import { currentToken } from "../web/csrf.js";
import { paragraph, stateOf, worded } from "../web/state.js";
import { showRows } from "./rows.js";

const chooser = document.getElementById("pictures");
const state = stateOf(chooser);
const box = document.getElementById("id_words");
const report = document.getElementById("pictures-messages");

const tell = (className, text) => report.appendChild(paragraph(className, text));

async function send(file) {
  if (file.size > state.limit) {
    throw new Error(worded(state.tooLarge, { name: file.name, size: (file.size / 1e6).toFixed(1) }));
  }
  const body = new FormData();
  body.set("picture", file);
  const headers = { "X-CSRFToken": currentToken(), "HX-Request": "true" };
  const response = await fetch(state.address, { method: "POST", body, headers }).catch(() => null);
  const said = response?.headers.get("Content-Type").startsWith("text/plain") && (await response.text());
  if (!said || !response.ok) throw new Error(said || worded(state.notSent, { name: file.name }));
  return said;
}

async function add(files) {
  chooser.closest("details").open = true;
  report.replaceChildren();
  const progress = tell("hint", "");
  let added = 0;
  for (const [place, file] of files.entries()) {
    progress.textContent = worded(state.adding, { number: place + 1, count: files.length });
    try {
      const line = await send(file);
      const own = box.value === state.sample ? "" : box.value.trimEnd();
      box.value = (own && own + "\n") + line;
      box.scrollTop = box.scrollHeight;
      showRows(true);
      box.dispatchEvent(new Event("input", { bubbles: true }));
      added += 1;
    } catch (error) {
      tell("error", error.message);
    }
  }
  progress.textContent = added ? worded(state.added, { count: added }) : "";
  chooser.value = "";
}

chooser.addEventListener("change", () => add([...chooser.files]));
const panel = box.closest(".panel");
panel.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
panel.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length || event.target.matches("input[type=file]")) return;
  event.preventDefault();
  add([...event.dataTransfer.files]);
});
