// Keeps what was typed through a reload or Back. The draft stays in this tab; the server stores no preview.
import { stateOf } from "../web/state.js";

const editor = document.getElementById("editor");
const { restoresDraft, posted, puzzleAddress } = stateOf(editor);
const address = editor.getAttribute("action");
const fields = () => [...editor.querySelectorAll("input[name], textarea[name], select:not(#page)")]
  .filter((field) => field.id && field.type !== "file");
const atBareAddress = () => location.pathname + location.search === address;
const isChoice = (field) => field.type === "checkbox" || field.type === "radio";

// Back returns to this history entry's own draft. Arriving afresh takes up the latest one.
const ownDraft = history.state?.draft ?? `${address} ${performance.timeOrigin}`;

function saveDraft() {
  // What is on screen is no longer what a link in the address bar opens, nor what a reload would post again.
  if (!atBareAddress() || history.state?.draft !== ownDraft) history.replaceState({ draft: ownDraft }, "", address);
  const values = fields().map((field) => [field.id, isChoice(field) ? field.checked : field.value]);
  try {
    for (const key of [ownDraft, address]) sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(values)));
  } catch {
    // Storage is off, or the paste is larger than it holds. The text is still in its box.
  }
}

function restoreDraft() {
  const draft = restoresDraft && JSON.parse(sessionStorage.getItem(ownDraft) ?? sessionStorage.getItem(address));
  if (!draft) {
    if (posted) saveDraft();
    else if (puzzleAddress) history.replaceState(null, "", puzzleAddress);
    return;
  }
  for (const field of fields().filter(({ id }) => id in draft)) {
    field[isChoice(field) ? "checked" : "value"] = draft[field.id];
  }
  if (atBareAddress()) saveDraft();
  htmx.trigger(editor, "restored");
}

editor.addEventListener("input", ({ target }) => target.name !== "page" && saveDraft());
editor.addEventListener("click", ({ target }) => {
  // Unless the address names the puzzle, only a draft can bring this seed back after Back or a reload.
  const named = location.pathname !== address || puzzleAddress;
  if (target.closest("[name=action]") && (atBareAddress() || !named)) saveDraft();
});
document.addEventListener("DOMContentLoaded", restoreDraft);
