// Gives each [data-fit] element the largest text, up to that many pixels on a laptop, that does not overflow it.
// Rather than go below its data-least, it breaks long words.
const overflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

function fit(box, most) {
  let [low, high] = [6, most];
  while (high - low > 0.5) {
    const size = (low + high) / 2;
    box.style.fontSize = `${size}px`;
    if (overflows(box)) high = size;
    else low = size;
  }
  box.style.fontSize = `${low}px`;
  return low;
}

export function fitAll() {
  for (const box of document.querySelectorAll("[data-fit]")) {
    const least = Number(box.dataset.least ?? 0);
    box.classList.remove("broken");
    if (fit(box, box.dataset.fit * Math.max(0.5, innerWidth / 1366)) >= least) continue;
    box.classList.add("broken");
    fit(box, least + 2);
  }
  // Safari has no event for a font that arrives later.
  if (document.fonts.status === "loading") document.fonts.ready.then(() => requestAnimationFrame(fitAll));
}

addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
document.addEventListener("load", ({ target }) => target.matches?.(".photo") && fitAll(), { capture: true });
fitAll();
