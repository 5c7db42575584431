// The list as rows of square and clue. The Words box stays the truth: the server reads it into rows, and each edit
// of a row is written straight back.
import { keepForUndo } from "../editor/undo.js";
import { stateOf } from "../web/state.js";

const editor = document.getElementById("editor");
const { words, reading, view } = editor.elements;
const rows = document.getElementById("rows");
const switcher = document.getElementById("rows-switch");
const { asTyped, removedRow } = stateOf(document.getElementById("words"));

export function showRows(shown) {
  view.value = shown ? "rows" : "text";
  switcher.ariaPressed = shown;
  [rows.hidden, words.hidden] = [!shown, shown];
  // Old rows must not be written over a newer box.
  rows.replaceChildren();
  if (shown) htmx.trigger(rows, "wanted");
}

const keepBox = (said) => keepForUndo({ words: words.value, reading: reading.value }, said);

function writeBack() {
  // Lines that were not read have no rows, so the first edit takes them out of the box.
  const leftOut = rows.querySelector("[data-said]");
  if (leftOut) keepBox(leftOut.dataset.said);
  leftOut?.remove();
  const lines = [...rows.querySelectorAll("li")].map((row) => {
    const [square, clue] = [...row.querySelectorAll("input")].map((box) => `${box.dataset.before} ${box.value}`.trim());
    // A clue that has no square yet is kept, under a question mark.
    return (square || (clue && "?")).replace(/ (?=\|( |$))/g, " \\") + (clue && ` | ${clue}`);
  });
  words.value = lines.filter(Boolean).join("\n");
  reading.value = asTyped;
  words.dispatchEvent(new Event("input", { bubbles: true }));
}

function addRow(after, square = "", clue = "") {
  const row = rows.querySelector("template").content.firstElementChild.cloneNode(true);
  if (after) after.after(row);
  else rows.querySelector("ol").append(row);
  const boxes = row.querySelectorAll("input");
  [boxes[0].value, boxes[1].value] = [square, clue];
  boxes[0].focus();
  return row;
}

switcher.addEventListener("click", () => showRows(rows.hidden));
rows.addEventListener("input", (event) => {
  event.stopPropagation();
  writeBack();
});
rows.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  addRow(event.target.closest("li"));
});
// A box of one line would run a pasted list together, so each line gets a row.
rows.addEventListener("paste", (event) => {
  const lines = event.clipboardData.getData("text").split(/\r?\n/).filter((line) => line.trim());
  if (lines.length < 2 || lines.length > 1000) return;
  event.preventDefault();
  lines.reduce((after, line) => addRow(after, ...line.split(/\t| \| /)), event.target.closest("li"));
  writeBack();
});
rows.addEventListener("click", ({ target }) => {
  if ("addsRow" in target.dataset) addRow();
  if (!("removesRow" in target.dataset)) return;
  const row = target.closest("li");
  (row.nextElementSibling?.querySelector("button") ?? rows.querySelector("[data-adds-row]")).focus();
  row.remove();
  keepBox(removedRow);
  writeBack();
});
editor.addEventListener("arrived", () => {
  const hasPhotos = !view.value && document.querySelector("#preview image[href$='.jpg']");
  if (view.value === "rows" || hasPhotos) showRows(true);
  else if (!rows.hidden) showRows(false);
});
