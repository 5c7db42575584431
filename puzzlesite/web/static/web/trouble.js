// Says so, over the page, when an htmx request fails.
import { stateOf } from "./state.js";

const trouble = document.getElementById("trouble");
const wording = stateOf(trouble);
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful || detail.xhr.status === 422) trouble.textContent = "";
});
document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  trouble.textContent = explained ? xhr.responseText : wording.failed;
});
for (const name of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, () => {
    trouble.textContent = wording.lost;
  });
}
