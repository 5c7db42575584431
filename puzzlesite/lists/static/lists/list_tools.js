// The editor's ways to fill the Words box. Typing in them changes no card, so it asks for no preview.
import { stateOf } from "../web/state.js";

const editor = document.getElementById("editor");
const tools = document.getElementById("tools");
tools.addEventListener("input", (event) => event.stopPropagation());
tools.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  tools.querySelector(`[data-for-enter="${event.target.id}"]`)?.click();
});
tools.addEventListener("click", ({ target }) => {
  if (!target.dataset.ticks) return;
  const boxes = [...tools.querySelectorAll(`[name="${target.dataset.ticks}"]`)];
  const tick = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = tick;
});
document.getElementById("id_upload").addEventListener("change", () => document.getElementById("import").click());

// "Add to my words", from the list's own page: the words are in this tab's draft, which the server has not seen.
editor.addEventListener("restored", () => document.getElementById("add-on-arrival")?.click());

// A tool reloads the page, so the keyboard and a screen reader are taken to its result.
if (stateOf(editor).posted && !document.querySelector(".error")) document.getElementById("list-facts").focus();
