// Names that were typed but not saved belong on the cards, so any other button saves them first.
const names = document.querySelector("[data-saves-first] textarea");

document.addEventListener("submit", async (event) => {
  const { form, value } = names;
  if (event.target === form || value === names.defaultValue) return;
  event.preventDefault();
  const reply = await fetch(form.action, { method: "POST", body: new FormData(form), redirect: "manual" }).catch(() => null);
  if (reply?.type !== "opaqueredirect") return form.requestSubmit(); // Its own page will say what is wrong.
  names.defaultValue = value;
  event.target.requestSubmit(event.submitter);
});
