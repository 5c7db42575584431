// From an edit until its preview arrives, the editor is `data-behind`. If the connection drops, it asks until it is answered.
const editor = document.getElementById("editor");
const isPreview = ({ detail }) => detail.target?.id === "preview";
let timer;

function askAgain() {
  if ("cutOff" in editor.dataset) htmx.trigger(editor, "restored");
}

editor.addEventListener("input", () => (editor.dataset.behind = ""));
for (const name of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  editor.addEventListener(name, (event) => {
    // A proxy answers 502 to 504 while the site restarts. Any other answer would only be given again.
    if (name === "htmx:responseError" && event.detail.xhr.status < 502) return;
    editor.dataset.cutOff = "";
    clearTimeout(timer);
    timer = setTimeout(askAgain, 2000);
  });
}
editor.addEventListener("htmx:afterRequest", (event) => {
  if (!isPreview(event) || ![200, 422].includes(event.detail.xhr.status)) return;
  delete editor.dataset.cutOff;
  delete editor.dataset.behind;
  editor.dispatchEvent(new Event("previewed"));
});
addEventListener("online", askAgain);

// A button pressed with no connection would put the browser's error page in place of her work. The site may be on this
// very computer, so the browser's word for being offline is only a reason to try the line first.
let lineIsGood = false;
editor.addEventListener("submit", async (event) => {
  if (lineIsGood || (navigator.onLine && !("cutOff" in editor.dataset))) return;
  event.preventDefault();
  lineIsGood = await fetch(editor.getAttribute("action"), { method: "HEAD" }).then(() => true, () => false);
  // Not requestSubmit, which iPadOS 15 lacks.
  if (lineIsGood) event.submitter ? event.submitter.click() : editor.submit();
  else {
    htmx.trigger(editor, "restored"); // It fails, which shows the banner and starts the retries.
    for (const file of editor.querySelectorAll("[type=file]")) file.value = ""; // So that it can be chosen again.
  }
  lineIsGood = false;
});
