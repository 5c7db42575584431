// The server owns the game. This only shows its state, and turns the auto-call timer into presses.
import { fitAll } from "./fit.js";
import { element, press } from "./remote.js";
import { say } from "./voice.js";

let shown = {};
let timer;

// What a screen reader says: each part in its own language, and a picture by its description.
function announce(...parts) {
  const spoken = (part) => `${part.innerText.trim() || part.querySelector("img")?.alt || ""} `;
  const spans = parts.map((part) => Object.assign(document.createElement("span"), { lang: part.lang || document.documentElement.lang, textContent: spoken(part) }));
  element("announcer").replaceChildren(...spans);
}

function show(source, refused) {
  const { auto, finished, pace, pattern, absent, joining, showsCall, players, plan, ending, target } = element("stage").dataset;
  const now = { position: element("position").value, auto, pattern, pace, absent, target, ending, verdict: element("verdict")?.innerText };
  now.answer = element("answer")?.textContent;
  const call = element("current-call").textContent;
  fitAll();

  if (shown.position && now.position !== shown.position) {
    announce(element("call-count"), element("current-call"));
    say(call, element("current-call").lang);
    if (document.activeElement.id === "card" && !now.verdict && shown.verdict) element("next").focus();
  }
  now.claims = element("claims")?.innerText;
  if (now.claims && now.claims !== shown.claims) announce(element("claims"));
  if (now.answer && now.position === shown.position && !shown.answer) {
    announce(element("answer"));
    say(now.answer, element("answer").lang);
  }
  if (now.verdict && now.verdict !== shown.verdict) {
    announce(...element("verdict").querySelectorAll("h2, p"));
  }
  // Another screen may have changed these. A box is rewritten only then, never under the teacher's cursor.
  for (const name of ["pace", "absent", "target"]) if (now[name] !== shown[name]) element(name).value = now[name];
  if (ending !== shown.ending) element("one-winner").checked = ending === "one-winner";
  element("absent-now").textContent = absent && worded(element("absent-now").dataset.says, { cards: absent });
  // While the teacher is ticking squares here, the boxes are ahead of the server.
  const chosenHere = source?.contains(element("pattern-own"));
  if (chosenHere ? refused && !element("pattern-own").checked : pattern !== shown.pattern) showPattern(pattern);
  element("plan-now").textContent = plan;
  element("players-now").textContent = players && worded(element("players-now").dataset.says, { cards: players });
  showSwitch("joining", joining, "open", "lock");
  showSwitch("show-call", showsCall, "show-call", "hide-call");
  showSwitch("auto", auto, "auto", "pause");
  for (const button of element("moves").querySelectorAll("button")) button.ariaDisabled = finished ? "true" : null;

  // A pupil joining or claiming redraws the stage too, and must not hold the next call back.
  if (["position", "auto", "pace"].some((name) => now[name] !== shown[name])) {
    clearTimeout(timer);
    if (auto) timer = setTimeout(tick, pace * 1000);
  }
  if (element("standings").open) htmx.trigger(element("standings"), "wanted");
  // The button that was pressed may have gone with the old stage.
  if (source?.id === "moves" && document.activeElement === document.body) element("next").focus({ preventScroll: true });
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

document.addEventListener("htmx:afterSwap", ({ target, detail }) => target.id === "stage" && show(detail.requestConfig.elt, detail.xhr.status === 422));
addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
show();

for (const details of [element("standings"), element("second-screen")]) {
  details.addEventListener("toggle", () => {
    if (details.open) htmx.trigger(details, "wanted");
    else details.querySelector("div").replaceChildren();
  });
}
