// Keeps what was typed through a reload or Back. The draft stays in this tab; the server stores no preview.
const editor = document.getElementById("editor");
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

function start() {
  const draft = "restoresDraft" in editor.dataset && JSON.parse(sessionStorage.getItem(ownDraft) ?? sessionStorage.getItem(address));
  if (!draft) {
    if ("posted" in editor.dataset) saveDraft();
    else if (editor.dataset.address) history.replaceState(null, "", editor.dataset.address);
    return;
  }
  for (const field of fields().filter(({ id }) => id in draft)) {
    field[isChoice(field) ? "checked" : "value"] = draft[field.id];
  }
  if (atBareAddress()) saveDraft();
  htmx.trigger(editor, "restored");
}

function changed({ target }) {
  if (target.name === "page") return;
  for (const busy of editor.querySelectorAll("[data-stops-on-change]")) htmx.trigger(busy, "htmx:abort");
  for (const stale of editor.querySelectorAll("[data-clears-on-change]")) stale.replaceChildren();
  saveDraft();
}

editor.addEventListener("input", changed);
// A browser can freeze for a minute laying out a huge paste, before the server ever sees it.
editor.addEventListener("paste", (event) => {
  const { length } = event.clipboardData.getData("text");
  const limit = Number(editor.dataset.pasteLimit);
  if (length <= limit) return;
  event.preventDefault();
  const textContent = worded(editor.dataset.pasteTooLong, { length: length.toLocaleString("en"), limit: limit.toLocaleString("en") });
  const message = Object.assign(document.createElement("p"), { className: "error", textContent });
  document.getElementById(`${event.target.id}_error`)?.replaceChildren(message);
});
// Drawn here, not by the server, so that a Download or Share pressed straight after has the new seed.
document.getElementById("shuffle").addEventListener("click", (event) => {
  event.preventDefault();
  const { alphabet } = event.currentTarget.dataset;
  const half = () => Array.from(crypto.getRandomValues(new Uint32Array(5)), (n) => alphabet[n % alphabet.length]).join("");
  editor.elements.seed.value = `${half()}-${half()}`;
  editor.elements.seed.dispatchEvent(new Event("input", { bubbles: true }));
});
// A screen reader repeats a live region whenever it is rewritten, even with the same words.
const saysTheSame = (region, fresh) => region.ariaLive && region.textContent.trim() === fresh.textContent.trim();
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  if (saysTheSame(detail.target, detail.fragment)) detail.shouldSwap = false;
});
document.getElementById("forecast")?.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { body } = new DOMParser().parseFromString(detail.serverResponse, "text/html");
  if (saysTheSame(detail.target, body)) detail.shouldSwap = false;
});

editor.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "share") target.scrollIntoView({ block: "nearest" });
  editor.querySelector("details:has(.error)")?.setAttribute("open", "");
});
editor.addEventListener("click", ({ target }) => {
  // Unless the address names the puzzle, only a draft can bring this seed back after Back or a reload.
  const named = location.pathname !== address || editor.dataset.address;
  if (target.closest("[name=action]") && (atBareAddress() || !named)) saveDraft();
});
document.addEventListener("DOMContentLoaded", start);
