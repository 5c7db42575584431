// A way back from paper leads to a share link, which has the cards but not all that she typed. If she came from an
// editor, it leads to her draft there instead.
const link = document.querySelector("[data-back-to-draft]");
const cameFrom = link && document.referrer.startsWith(location.origin) && new URL(document.referrer);
if (cameFrom && !cameFrom.search && sessionStorage.getItem(cameFrom.pathname)) link.href = cameFrom.pathname;
