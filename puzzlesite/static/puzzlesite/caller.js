// The server owns the game. This only shows its state, and turns keys and the auto-call timer into presses.
import { fitAll } from "./fit.js";
import { say } from "./voice.js";

const element = (id) => document.getElementById(id);
const press = (id) => element("moves").requestSubmit(element(id));
let shown = {};
let timer;

function show(source) {
  const { auto, finished, pace, pattern, absent, joining, showsCall, players } = element("stage").dataset;
  const now = { position: element("position").value, auto, pattern, pace, absent, verdict: element("verdict")?.innerText };
  now.answer = element("answer")?.textContent;
  const call = element("current-call").textContent;
  fitAll();

  if (shown.position && now.position !== shown.position) {
    element("announcer").textContent = `${element("call-count").textContent}. ${call}`;
    say(call, element("current-call").lang);
    if (document.activeElement.id === "card" && !now.verdict && shown.verdict) element("next").focus();
  }
  now.claims = element("claims")?.innerText;
  if (now.claims && now.claims !== shown.claims) element("announcer").textContent = now.claims;
  if (now.answer && now.position === shown.position && !shown.answer) {
    element("announcer").textContent = now.answer;
    say(now.answer, element("answer").lang);
  }
  if (now.verdict && now.verdict !== shown.verdict) {
    element("announcer").textContent = element("verdict").querySelector("div").innerText;
  }
  // Another screen may have changed these. A box is rewritten only then, never under the teacher's cursor.
  for (const name of ["pace", "absent"]) if (now[name] !== shown[name]) element(name).value = now[name];
  element("absent-now").textContent = absent && worded(element("absent-now").dataset.says, { cards: absent });
  // While the teacher is ticking squares here, the boxes are ahead of the server.
  if (pattern !== shown.pattern && !source?.contains(element("pattern-own"))) showPattern(pattern);
  element("plan-now").textContent = element("stage").dataset.plan;
  element("players-now").textContent = players && worded(element("players-now").dataset.says, { cards: players });
  showSwitch("joining", joining, "open", "lock");
  showSwitch("show-call", showsCall, "show-call", "hide-call");
  showSwitch("auto", auto, "auto", "pause");
  for (const id of ["next", "undo", "auto"]) element(id).ariaDisabled = finished ? "true" : null;

  // A pupil joining or claiming redraws the stage too, and must not hold the next call back.
  if (["position", "auto", "pace"].some((name) => now[name] !== shown[name])) {
    clearTimeout(timer);
    if (auto) timer = setTimeout(tick, pace * 1000);
  }
  if (element("standings").open) htmx.trigger(element("standings"), "wanted");
  shown = now;
}

function showSwitch(id, isOn, turnOn, turnOff) {
  const button = element(id);
  button.dataset.turnOn ??= button.textContent;
  Object.assign(button, isOn ? { value: turnOff, textContent: button.dataset.turnOff } : { value: turnOn, textContent: button.dataset.turnOn });
}

function showPattern(pattern) {
  const [name, squares] = pattern.split(":");
  element(`pattern-${name}`).checked = true;
  if (squares) document.querySelectorAll(".drawing input").forEach((box, place) => (box.checked = squares[place] === "1"));
}

function tick() {
  press("tick");
  timer = setTimeout(tick, 2000); // Replaced as soon as an answer arrives; until then, keep trying.
}

// htmx knows which button was pressed only from a click that keeps the focus, which a key or a question is not.
element("moves").addEventListener("htmx:configRequest", ({ detail }) => {
  detail.parameters.action = detail.triggeringEvent.submitter.value;
  if (detail.parameters.action === "open") scrollTo(0, 0);
});
document.addEventListener("htmx:afterSwap", ({ target, detail }) => target.id === "stage" && show(detail.requestConfig.elt));
addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
show();

for (const details of [element("standings"), element("second-screen")]) {
  details.addEventListener("toggle", () => {
    if (details.open) htmx.trigger(details, "wanted");
    else details.querySelector("div").replaceChildren();
  });
}

// The answer to a click can arrive before the second half of a double click, which would then be a new press.
let lastTouch = -Infinity;
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.form?.id !== "moves") return;
  const doubled = event.detail > 1 || (event.pointerType === "touch" && event.timeStamp - lastTouch < 400);
  lastTouch = event.timeStamp;
  if (doubled || (button.dataset.confirm && !confirm(button.dataset.confirm))) event.preventDefault();
  else if (button.dataset.confirm) scrollTo(0, 0);
});

function fullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
element("full-screen").hidden = !document.fullscreenEnabled;
element("full-screen").addEventListener("click", fullScreen);
element("card").addEventListener("focus", ({ target }) => target.select());
element("card").form.addEventListener("submit", () => element("card").select());

// A control that has been used gives the keys back, or Space would press it again instead of calling.
const keysToCalling = () => element("next").focus({ preventScroll: true });
document.addEventListener("click", ({ target, detail }) => {
  if (detail > 0 && target.closest("button, summary, a, .tick, .patterns, .drawing")) setTimeout(keysToCalling);
});
for (const id of ["call", "absent", "pace"]) {
  const { form } = element(id);
  form.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.xhr.status !== 200) return;
    if (form.contains(document.activeElement)) keysToCalling();
    if (id === "call") scrollTo(0, 0);
  });
}

const next = () => press(element("stage").dataset.answerHidden ? "reveal" : "next");
const undo = () => press("undo");
const startOrPause = () => press("auto");
// Clickers send Page Down and Page Up or the arrows, and a full stop or B from their blank-screen button.
const KEYS = {
  " ": next, ArrowRight: next, PageDown: next, ArrowLeft: undo, PageUp: undo,
  p: startOrPause, b: startOrPause, ".": startOrPause, f: fullScreen, c: () => element("card").focus(),
};
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const action = KEYS[key] ?? KEYS[key.toLowerCase()];
  if (event.repeat && target.form?.id === "moves") event.preventDefault();
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  // A clicker must work wherever the cursor was left, but other keys belong to the control that has it.
  const typing = target.matches("input") && (target.id !== "card" || key.length > 1 && !shown.verdict);
  if (!key.startsWith("Page") && (typing || (key === " " && target.matches("button, summary")))) return;
  event.preventDefault();
  if (!event.repeat) action();
});
