// Starts the download when its link appears, but not again on Back.
const start = () => document.getElementById("file")?.click();
if (performance.getEntriesByType("navigation")[0]?.type !== "back_forward") start();
document.addEventListener("htmx:afterSwap", start);
