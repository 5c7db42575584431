// Keeps what was typed through a reload, Back or a sign-in. The draft stays in this tab; the server stores no preview.
//
// `arrival` says what the address asked for: "draft" to carry on, "afresh", "list" to use or add a list, or nothing
// when it opens a link or a sheet.
import { stateOf } from "../web/state.js";

const editor = document.getElementById("editor");
const { arrival, posted, puzzleAddress, afresh, opened, wentBack } = stateOf(editor);
const address = editor.getAttribute("action");
const fields = () => [...editor.querySelectorAll("input[id][name], textarea[id][name], select[id][name]")]
  .filter((field) => field.type !== "file" && field.name !== "page" && !field.closest("[data-not-drafted]"));
const atBareAddress = () => location.pathname + location.search === address;

function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

// Visits that carry on with a draft share one copy of it. Back past a list or a link returns to the copy from before.
const latestKey = `latest ${address}`;
const isReturning = !posted && Boolean(history.state?.draft);
const sharedKey = isReturning ? history.state.draft : !posted && arrival === "draft" && stored(latestKey);
const ownKey = sharedKey || `${address} ${performance.timeOrigin}`;
// A draft that this page has not taken up, until the page takes its place.
let displaced = null;

// As the form would send them, except that a box without its tick is there, and empty.
function values() {
  const found = {};
  for (const { name, type, checked, value } of fields()) {
    if (type === "checkbox") found[name] = checked ? value : "";
    else if (type !== "radio" || checked) found[name] = value;
  }
  return found;
}

function fill(draft) {
  for (const field of fields().filter(({ name }) => name in draft)) {
    if (field.type === "checkbox" || field.type === "radio") field.checked = draft[field.name] === field.value;
    else field.value = draft[field.name];
  }
  for (const fold of editor.querySelectorAll("details[data-open-if]")) fold.open ||= Boolean(draft[fold.dataset.openIf]);
}

// The same shape as editor/changes.py reads.
export function keepForUndo({ history: earlier = editor.elements.history.value, ...draft }, said) {
  const { undo = [] } = JSON.parse(earlier || "{}");
  editor.elements.history.value = JSON.stringify({ undo: [...undo.slice(-19), [said, draft]] });
}

function store(draft) {
  sessionStorage.setItem(ownKey, JSON.stringify(draft));
  sessionStorage.setItem(latestKey, JSON.stringify(ownKey));
  // Pupils' names survive Back and a reload, but do not greet whoever next opens the editor in this tab.
  sessionStorage.setItem(address, JSON.stringify({ ...draft, names: undefined }));
}

const sameWork = (one, other) => Object.keys(other).every((name) => ["history", "spare_seed"].includes(name) || one[name] === other[name]);

export function saveDraft() {
  if (displaced) keepForUndo(displaced, opened);
  displaced = null;
  // What is on screen is no longer what a link in the address bar opens, nor what a reload would post again.
  if (!atBareAddress() || history.state?.draft !== ownKey) history.replaceState({ draft: ownKey }, "", address);
  try {
    store(values());
  } catch {
    try {
      // Storage is full. The copies that are kept for Back matter least.
      for (const key of Object.keys(sessionStorage)) if (key.startsWith(`${address} `)) sessionStorage.removeItem(key);
      store(values());
    } catch {
      // Storage is off, or the list is larger than it holds. The text is still in its box.
    }
  }
}

function arrive() {
  const latest = stored(address);
  const found = !posted && ((isReturning && stored(ownKey)) || latest);
  const draft = found && "history" in found ? found : null;
  const isSameSheet = location.pathname === address && performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  if (draft && (arrival === "draft" || arrival === "list")) fill(draft);
  else if (draft && arrival === "afresh") keepForUndo(draft, afresh);
  else if (draft && isSameSheet) editor.elements.history.value = draft.history;
  else if (draft) displaced = draft;
  if (draft && arrival === "draft" && latest && stored(latestKey) !== ownKey && !sameWork(draft, latest)) keepForUndo(latest, wentBack);

  if (posted || arrival === "list" || (draft && arrival)) saveDraft();
  else if (puzzleAddress) history.replaceState(null, "", puzzleAddress);
  // The server has not seen the draft, so it is now asked to do to it what the address asked for.
  if (draft && arrival === "list") document.getElementById("on-arrival").click();
  else if (draft && arrival) htmx.trigger(editor, "restored");
  editor.dispatchEvent(new Event("arrived"));
}

editor.addEventListener("input", ({ target }) => target.name !== "page" && saveDraft());
editor.addEventListener("click", ({ target }) => {
  const button = target.closest("[name=action]");
  // Unless the address names the puzzle, only a draft can bring this seed back after Back or a reload.
  const named = location.pathname !== address || puzzleAddress;
  if (button && (atBareAddress() || !named)) saveDraft();
  else if (button && displaced) keepForUndo(displaced, opened);
});
document.addEventListener("DOMContentLoaded", arrive);
// Back can bring a page out of the browser's memory, knowing nothing of what she has typed since.
addEventListener("pageshow", ({ persisted }) => {
  const latest = persisted && history.state?.draft && stored(address);
  if (latest && !sameWork(values(), latest)) location.reload();
});
