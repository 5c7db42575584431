// Keeps what was typed through a reload, Back or a sign-in. Each tab has its own draft; the server stores no preview.
//
// `arrival` says what the address asked for: "draft" to carry on, "afresh", "list" to use or add a list, or nothing
// when it opens a link or a sheet.
import { stateOf } from "../web/state.js";
import { fill, sameWork, values } from "./fields.js";
import { tab } from "./storage.js";
import { keepForUndo } from "./undo.js";
import { isEditOfThis, keepBeyondTab, offer, takeUpUnfinished, unfinished, withdrawOffer } from "./unfinished.js";

const editor = document.getElementById("editor");
const { posted, puzzleAddress, checksums, afresh, opened, openedUndone, wentBack, broughtBack, ...state } = stateOf(editor);
const address = editor.getAttribute("action");
const atBareAddress = () => location.pathname + location.search === address;

// Visits that carry on with a draft share one copy of it. Back past a list or a link returns to the copy from before.
const latestKey = `latest ${address}`;
const editedKey = `edited ${address}`;
const isReturning = !posted && Boolean(history.state?.draft);
// A sheet's address has only what is printed. If her own edits put it in the address bar, the draft has the rest.
const arrival = state.arrival || (isReturning && tab.get(history.state.draft) ? "draft" : "");
const sharedKey = isReturning ? history.state.draft : !posted && arrival === "draft" && tab.get(latestKey);
const ownKey = sharedKey || `${address} ${performance.timeOrigin}`;
// A draft that this page has not taken up, until the page takes its place.
let displaced = null;
let showsDraft = false;

const keepDisplaced = () => keepForUndo(displaced, opened, { saidWhenUndone: openedUndone });

// Pupils' names survive Back and a reload, but do not greet whoever next opens the editor in this tab.
const store = (draft) => tab.set(ownKey, draft) && tab.set(latestKey, ownKey) && tab.set(address, { ...draft, names: undefined });

function saveInTab() {
  if (displaced) keepDisplaced();
  if (isEditOfThis(displaced)) withdrawOffer(displaced); // Undo has it now.
  [displaced, showsDraft] = [null, true];
  // What is on screen is no longer what a link in the address bar opens, nor what a reload would post again.
  if (!atBareAddress() || history.state?.draft !== ownKey) history.replaceState({ draft: ownKey }, "", address);
  if (store(values())) return;
  // Storage is full. The copies that are kept for Back matter least.
  tab.removeAll(`${address} `);
  store(values());
}

// Shuffling or printing the sample is not work, and must not push out what another tab left.
export function saveDraft({ isEdit = false } = {}) {
  saveInTab();
  if (isEdit) tab.set(editedKey, true);
  if (tab.get(editedKey)) keepBeyondTab(values());
}

function bringBack(draft) {
  if (displaced && displaced !== draft) keepDisplaced();
  const { names, ...shown } = { ...values(), history: draft.history ?? editor.elements.history.value };
  displaced = null;
  fill(draft);
  keepForUndo(shown, broughtBack);
  editor.dispatchEvent(new Event("input"));
  editor.dispatchEvent(new Event("arrived"));
}

function draftOnArrival(latest) {
  if (posted) return null;
  const found = (isReturning && tab.get(ownKey)) || latest;
  if (found && "history" in found) return found;
  takeUpUnfinished();
  // "Add to my words" asks for her words, wherever they are.
  const hers = document.getElementById("on-arrival")?.value.startsWith("add:") ? unfinished() : null;
  if (hers) withdrawOffer(hers);
  return hers;
}

function arrive() {
  const latest = tab.get(address);
  const draft = draftOnArrival(latest);
  if (!posted && !arrival) editor.elements.origin.value ||= puzzleAddress;
  if (draft && (arrival === "draft" || arrival === "list")) fill(draft);
  else if (draft && arrival === "afresh") keepForUndo(draft, afresh, { left: checksums });
  else if (draft) displaced = draft;
  if (draft && arrival === "draft" && latest && tab.get(latestKey) !== ownKey && !sameWork(draft, latest)) keepForUndo(latest, wentBack);
  if (arrival === "afresh") tab.set(editedKey, null);

  if (posted) saveDraft({ isEdit: Boolean(editor.elements.history.value) });
  else if (arrival === "list" || (draft && arrival)) saveInTab();
  else if (puzzleAddress) history.replaceState(null, "", puzzleAddress);
  offer(isEditOfThis(displaced) ? displaced : unfinished(), bringBack);
  // The server has not seen the draft, so it is now asked to do to it what the address asked for.
  if (draft && arrival === "list") document.getElementById("on-arrival").click();
  else if (draft && arrival) htmx.trigger(editor, "restored");
  editor.dispatchEvent(new Event("arrived"));
}

editor.addEventListener("input", ({ target }) => target.name !== "page" && saveDraft({ isEdit: true }));
editor.addEventListener("click", ({ target }) => {
  if (!target.closest("[name=action]")) return;
  // Unless the address names the puzzle, only a draft can bring this seed back after Back or a reload.
  const named = location.pathname !== address || puzzleAddress;
  if (atBareAddress() || !named) saveDraft();
  else if (displaced) keepDisplaced();
  tab.set(`left draft ${address}`, showsDraft); // For web/back.js.
});
// htmx puts a sheet's address in the bar after each preview, and drops the mark that says whose draft this is.
document.addEventListener("htmx:replacedInHistory", () => showsDraft && history.replaceState({ draft: ownKey }, ""));
document.addEventListener("DOMContentLoaded", arrive);
// Back can bring a page out of the browser's memory, knowing nothing of what she has typed since.
addEventListener("pageshow", ({ persisted }) => {
  const latest = persisted && history.state?.draft && tab.get(address);
  if (latest && !sameWork(values(), latest)) location.reload();
});
