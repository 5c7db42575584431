// On every page: failed requests are shown, the CSRF token stays fresh, and Copy buttons work.
document.documentElement.classList.add("scripted");

// Scripts hold no wording. It comes translated in data attributes, with {names} to fill in.
const worded = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);

const trouble = document.getElementById("trouble");
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) trouble.textContent = "";
});
document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  trouble.textContent = explained ? xhr.responseText : trouble.dataset.failed;
});
for (const name of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, () => {
    trouble.textContent = trouble.dataset.lost;
  });
}

// Signing in from another tab replaces the token that this page was given.
const currentToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "get" && currentToken()) detail.parameters.csrfmiddlewaretoken = currentToken();
});
document.addEventListener("submit", ({ target }) => {
  const field = target.elements.csrfmiddlewaretoken;
  if (field && currentToken()) field.value = currentToken();
});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const source = document.querySelector(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(source.value);
  } catch {
    // A school network on plain HTTP has no clipboard API.
    source.select();
    document.execCommand("copy");
  }
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
});

// A page that comes back with a message may have it below the fold.
document.querySelector(".field .error")?.scrollIntoView({ block: "center" });
document.querySelector("[aria-invalid]")?.focus({ preventScroll: true });

const unsaved = document.querySelector("[data-warns-unsaved] textarea");
let saving = false;
unsaved?.form.addEventListener("submit", () => (saving = true));
if (unsaved) addEventListener("beforeunload", (event) => {
  if (!saving && unsaved.value !== unsaved.defaultValue) event.preventDefault();
});
