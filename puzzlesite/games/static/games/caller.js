// The server owns the game. This only shows its state, and turns the auto-call timer into presses.
import { stateOf, worded } from "../web/state.js";
import { fitAll } from "./fit.js";
import { element, keysToCalling, press } from "./remote.js";
import { say } from "./voice.js";

let shown = {};
let timer;

// What a screen reader says: each part in its own language, and a picture by its description.
function announce(...parts) {
  const spoken = (part) => `${part.innerText.trim() || part.querySelector("img")?.alt || ""} `;
  const spans = parts.map((part) => Object.assign(document.createElement("span"), { lang: part.lang || document.documentElement.lang, textContent: spoken(part) }));
  element("announcer").replaceChildren(...spans);
}

// Writes a status only when it has changed, or a screen reader would hear it at every call.
function showStatus(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

const changed = (name, now) => JSON.stringify(now[name]) !== JSON.stringify(shown[name]);

function tellOfChanges(now) {
  const claims = [...document.querySelectorAll("#claims [data-claim]")];
  const fresh = claims.filter((_, place) => !shown.claims.includes(now.claims[place]));
  if (now.round !== shown.round) announce(element("round"), element("call-count"));
  else if (now.position !== shown.position) {
    announce(element("call-count"), element("current-call"));
    say(now.speech, now.language);
  } else if (now.answer !== null && shown.answer === null) {
    announce(element("answer"));
    say(now.answer, now.answerLanguage);
  } else if (now.verdict && changed("verdict", now)) announce(...element("verdict").querySelectorAll("h2, p"));
  else if (fresh.length) announce(...[element("claims-count"), ...fresh].filter(Boolean).slice(0, 2));
  else if (now.finished && !shown.finished) announce(element("call-count"));
  else if (now.joining && !shown.joining) announce(...document.querySelectorAll(".invitation p, #late-joining"));
}

function showOptions(now, source, refused) {
  // Another screen may have changed these. A box is rewritten only then, never under the teacher's cursor.
  for (const name of ["pace", "absent", "target"]) if (changed(name, now)) element(name).value = [now[name]].flat().join(", ");
  if (now.ending !== shown.ending) element("one-winner").checked = now.ending === "one-winner";
  // While the teacher is ticking squares here, the boxes are ahead of the server.
  const chosenHere = source?.contains(element("pattern-own"));
  if (chosenHere ? refused && !element("pattern-own").checked : now.pattern !== shown.pattern) showPattern(now.pattern);
  for (const name of ["absent", "paper", "players"]) {
    const cards = now[name].join(", ");
    showStatus(`${name}-now`, cards && worded(element(`${name}-now`).dataset.says, { cards }));
  }
  showStatus("plan-now", now.plan);
  showSwitch("joining", now.joining, "open", "lock");
  showSwitch("show-call", now.showsCall, "show-call", "hide-call");
  showSwitch("auto", now.auto, "auto", "pause");
  for (const button of element("moves").querySelectorAll("button")) button.ariaDisabled = now.finished ? "true" : null;
  if (element("standings").open) htmx.trigger(element("standings"), "wanted");
}

function show(source, refused) {
  const now = stateOf(element("stage"));
  fitAll();
  if (shown.position) tellOfChanges(now);
  showOptions(now, source, refused);
  // A pupil joining or claiming redraws the stage too, and must not hold the next call back.
  if (["position", "auto", "pace"].some((name) => changed(name, now))) {
    clearTimeout(timer);
    if (now.auto) timer = setTimeout(tick, now.pace * 1000);
  }
  const doneChecking = document.activeElement.id === "card" && shown.verdict && now.position !== shown.position;
  // The button that was pressed may have gone with the old stage.
  if (doneChecking || (source?.id === "moves" && document.activeElement === document.body)) keysToCalling();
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
