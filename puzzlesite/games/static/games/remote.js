// The caller's controls: buttons, keys and presentation clickers, each turned into one press.
import { stateOf } from "../web/state.js";

export const element = (id) => document.getElementById(id);
export const press = (id) => element("moves").requestSubmit(element(id));

// A control that has been used gives the keys back, or Space would press it again instead of calling.
export const keysToCalling = () => element("next").focus({ preventScroll: true });

function backToTheStage() {
  scrollTo(0, 0);
  keysToCalling();
}

// htmx knows which button was pressed only from a click that keeps the focus, which a key or a question is not.
element("moves").addEventListener("htmx:configRequest", ({ detail }) => {
  detail.parameters.action = detail.triggeringEvent.submitter.value;
  if (detail.parameters.action === "open") backToTheStage();
});
// The answer to a click can arrive before the second half of a double click, which would then be a new press.
let lastTouch = -Infinity;
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.form?.id !== "moves") return;
  const doubled = event.detail > 1 || (event.pointerType === "touch" && event.timeStamp - lastTouch < 400);
  lastTouch = event.timeStamp;
  if (doubled || (button.dataset.confirm && !confirm(button.dataset.confirm))) event.preventDefault();
  else if (button.dataset.confirm) backToTheStage();
});

function fullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
element("full-screen").hidden = !document.fullscreenEnabled;
element("full-screen").addEventListener("click", fullScreen);
element("card").addEventListener("focus", ({ target }) => target.select());
element("card").form.addEventListener("submit", () => element("card").select());

document.addEventListener("click", ({ target, detail }) => {
  if (detail > 0 && target.closest("button, summary, a, .tick, .patterns, .drawing")) setTimeout(keysToCalling);
});
for (const id of ["call", "absent", "pace"]) {
  const { form } = element(id);
  form.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.xhr.status !== 200) return;
    if (id === "call") backToTheStage();
    else if (form.contains(document.activeElement)) keysToCalling();
  });
}

const next = () => press(stateOf(element("stage")).answerIsHidden ? "reveal" : "next");
const undo = () => press("undo");
const startOrPause = () => press("auto");
// Clickers send Page Down and Page Up or the arrows, and a full stop or B from their blank-screen button.
const KEYS = {
  " ": next, ArrowRight: next, PageDown: next, ArrowLeft: undo, PageUp: undo,
  p: startOrPause, b: startOrPause, ".": startOrPause, f: fullScreen, c: () => element("card").focus(),
  Escape: () => element("verdict") && press("hide-card"),
};
// Speech input types letters, so those shortcuts must be able to go.
const letterKeys = element("letter-keys");
letterKeys.checked = localStorage.getItem(letterKeys.id) !== "false";
letterKeys.addEventListener("change", () => localStorage.setItem(letterKeys.id, letterKeys.checked));
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const action = KEYS[key] ?? KEYS[key.toLowerCase()];
  if (event.repeat && target.form?.id === "moves") event.preventDefault();
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key.trim().length === 1 && !letterKeys.checked) return;
  // A clicker must work wherever the cursor was left, but other keys belong to the control that has it.
  const typing = target.matches("input") && (target.id !== "card" || key.length > 1 && !element("verdict"));
  if (!key.startsWith("Page") && (typing || (key === " " && target.matches("button, summary")))) return;
  event.preventDefault();
  if (!event.repeat) action();
});
