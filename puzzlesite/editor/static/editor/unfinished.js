// The draft that was last edited in any tab, which outlives that tab, and the line that offers work back.
//
// Classroom computers are shared. So the copy has no pupils' names, nor the history, which may hold them; it is shown
// only when asked for; and web/sign_out.js removes it at a sign-out or once it has expired.
import { looksLike } from "./fields.js";
import { browser, tab } from "./storage.js";

const editor = document.getElementById("editor");
const line = document.getElementById("unfinished");
const address = editor.getAttribute("action");
const copyKey = `private draft ${address}`;
// Her first edit here replaces the copy, so the tab holds on to the one that it offers.
const offerKey = `offered ${address}`;
const LIFETIME = 3 * 24 * 60 * 60 * 1000;

const draftIn = (copy) => (copy?.expires > Date.now() ? copy.draft : null);

export function keepBeyondTab({ names, history, ...draft }) {
  browser.set(copyKey, { expires: Date.now() + LIFETIME, draft });
}

export const takeUpUnfinished = () => tab.set(offerKey, browser.get(copyKey));
export const unfinished = () => draftIn(tab.get(offerKey));
export const isEditOfThis = (draft) => Boolean(draft?.origin) && draft.origin === editor.elements.origin.value;

export function withdrawOffer(draft) {
  line.hidden = true;
  if (JSON.stringify(draft) === JSON.stringify(unfinished())) tab.set(offerKey, null);
}

export function offer(draft, bringBack) {
  if (!draft || looksLike(draft)) return;
  const isEdit = isEditOfThis(draft);
  for (const wording of line.querySelectorAll("[data-for]")) wording.hidden = (wording.dataset.for === "edit") !== isEdit;
  line.hidden = false;
  line.onclick = ({ target }) => {
    if (!target.matches("button")) return;
    withdrawOffer(draft);
    document.getElementById("change").focus();
    if (!("discards" in target.dataset)) bringBack(draft);
    else if (JSON.stringify(draft) === JSON.stringify(draftIn(browser.get(copyKey)))) browser.set(copyKey, null);
  };
}
