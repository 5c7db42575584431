// Gives each [data-fit] element the largest text, up to that many pixels on a laptop, that does not overflow it.
const overflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

export function fitAll() {
  for (const box of document.querySelectorAll("[data-fit]")) {
    let [low, high] = [6, box.dataset.fit * Math.max(0.5, innerWidth / 1366)];
    while (high - low > 0.5) {
      const size = (low + high) / 2;
      box.style.fontSize = `${size}px`;
      if (overflows(box)) high = size;
      else low = size;
    }
    box.style.fontSize = `${low}px`;
  }
}
