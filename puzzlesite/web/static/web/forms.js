// A page that comes back with a message may have it below the fold.
document.querySelector(".field .error")?.scrollIntoView({ block: "center" });
document.querySelector("[aria-invalid]")?.focus({ preventScroll: true });

const unsaved = document.querySelector("[data-warns-unsaved] textarea");
let saving = false;
unsaved?.form.addEventListener("submit", () => (saving = true));
if (unsaved) addEventListener("beforeunload", (event) => {
  if (!saving && unsaved.value !== unsaved.defaultValue) event.preventDefault();
});
