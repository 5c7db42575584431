// An editor's fields, as the plain values that a draft holds.
const editor = document.getElementById("editor");
const fields = () => [...editor.querySelectorAll("input[id][name], textarea[id][name], select[id][name]")]
  .filter((field) => field.type !== "file" && field.name !== "page" && !field.closest("[data-not-drafted]"));

// As the form would send them, except that a box without its tick is there, and empty.
export function values() {
  const found = {};
  for (const { name, type, checked, value } of fields()) {
    if (type === "checkbox") found[name] = checked ? value : "";
    else if (type !== "radio" || checked) found[name] = value;
  }
  return found;
}

export function fill(draft) {
  for (const field of fields().filter(({ name }) => name in draft)) {
    if (field.type === "checkbox" || field.type === "radio") field.checked = draft[field.name] === field.value;
    else field.value = draft[field.name];
  }
  for (const fold of editor.querySelectorAll("details[data-open-if]")) fold.open ||= Boolean(draft[fold.dataset.openIf]);
}

export const sameWork = (one, other) => Object.keys(other).every((name) => ["history", "spare_seed"].includes(name) || one[name] === other[name]);

export const looksLike = (draft) => Object.entries(values())
  .every(([name, value]) => editor.elements[name].type === "hidden" || (draft[name] ?? value) === value);
