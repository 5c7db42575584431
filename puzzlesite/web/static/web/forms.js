// A page that comes back with a message may have it below the fold, or folded away.
const message = document.querySelector(".field .error, [data-read-me]");
for (let fold = message?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
message?.scrollIntoView({ block: "center" });
document.querySelector("[aria-invalid], [data-read-me]")?.focus({ preventScroll: true });

// Leaving by any way but the box's own button would lose what is in it. After a refusal or a check, all of it is unsaved.
const unsaved = document.querySelector("[data-warns-unsaved] textarea");
const saved = unsaved?.form.querySelector(".error, [data-read-me]") ? "" : unsaved?.defaultValue;
let saving = false;
unsaved?.form.addEventListener("submit", () => (saving = true));
if (unsaved) addEventListener("beforeunload", (event) => {
  if (!saving && unsaved.isConnected && unsaved.value !== saved) event.preventDefault();
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.asks;
  if (question && !confirm(question)) event.preventDefault();
});
