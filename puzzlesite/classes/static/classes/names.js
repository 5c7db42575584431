// Choosing a school's file reads it at once, so that she sees the names before anything is saved.
for (const chooser of document.querySelectorAll("[name=names_file]")) {
  chooser.addEventListener("change", () => chooser.files.length && chooser.form.querySelector("button:not([type=button])").click());
}
