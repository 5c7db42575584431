// Keeps what was typed through a reload or Back. The draft stays in this tab; the server stores no preview.
const editor = document.getElementById("editor");
const address = editor.getAttribute("action");
const fields = () => [...editor.querySelectorAll("input[name], textarea[name]")]
  .filter((field) => field.id);
const atBareAddress = () => location.pathname + location.search === address;
const isChoice = (field) => field.type === "checkbox" || field.type === "radio";

function saveDraft() {
  const values = fields().map((field) => [field.id, isChoice(field) ? field.checked : field.value]);
  try {
    sessionStorage.setItem(address, JSON.stringify(Object.fromEntries(values)));
  } catch {
    // Storage is off, or the paste is larger than it holds. The text is still in its box.
  }
}

function start() {
  const draft = "restoresDraft" in editor.dataset && JSON.parse(sessionStorage.getItem(address));
  if (!draft) {
    if (editor.dataset.address) history.replaceState(null, "", editor.dataset.address);
    return;
  }
  for (const field of fields().filter(({ id }) => id in draft)) {
    field[isChoice(field) ? "checked" : "value"] = draft[field.id];
  }
  htmx.trigger(editor, "restored");
}

function changed({ target }) {
  if (target.name === "page") return;
  for (const busy of editor.querySelectorAll("[data-stops-on-change]")) htmx.trigger(busy, "htmx:abort");
  for (const stale of editor.querySelectorAll("[data-clears-on-change]")) stale.replaceChildren();
  saveDraft();
  // What is on screen is no longer what the link in the address bar opens.
  if (!atBareAddress()) history.replaceState(null, "", address);
}

editor.addEventListener("input", changed);
// Drawn here, not by the server, so that a Download or Share pressed straight after has the new seed.
document.getElementById("shuffle").addEventListener("click", (event) => {
  event.preventDefault();
  const { alphabet } = event.currentTarget.dataset;
  const half = () => Array.from(crypto.getRandomValues(new Uint32Array(5)), (n) => alphabet[n % alphabet.length]).join("");
  editor.elements.seed.value = `${half()}-${half()}`;
  editor.elements.seed.dispatchEvent(new Event("input", { bubbles: true }));
});
editor.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "share") target.scrollIntoView({ block: "nearest" });
  editor.querySelector("details:has(.error)")?.setAttribute("open", "");
});
editor.addEventListener("click", ({ target }) => {
  if (target.name === "action" && atBareAddress()) saveDraft();
});
document.addEventListener("DOMContentLoaded", start);
