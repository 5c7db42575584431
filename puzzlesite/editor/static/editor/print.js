document.getElementById("print").addEventListener("click", () => print());
// Pages with names on them come from a form, which Back or a reload must not send again.
history.replaceState(null, "");
addEventListener("load", () => print());
