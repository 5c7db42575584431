// A few seconds of confetti, with the winner's name. celebration.css keeps it still for anyone who asks for less motion.
import { element } from "./device.js";
import { playFanfare } from "./sound.js";

const LASTS = 4000;
const PIECES = 70;
const MOST_NAMES = 3;
let timer;

function confetti(_, count) {
  const piece = document.createElement("i");
  const chances = { across: count / PIECES, delay: Math.random(), drift: Math.random() - 0.5 };
  for (const [name, value] of Object.entries(chances)) piece.style.setProperty(`--${name}`, value);
  return piece;
}

export function celebrate(names) {
  stopCelebrating();
  element("celebrated").textContent = names.slice(0, MOST_NAMES).join(" · ") + (names.length > MOST_NAMES ? ` +${names.length - MOST_NAMES}` : "");
  element("celebration").append(...Array.from({ length: PIECES }, confetti));
  element("celebration").hidden = false;
  playFanfare();
  timer = setTimeout(stopCelebrating, LASTS);
}

export function stopCelebrating() {
  clearTimeout(timer);
  element("celebration").hidden = true;
  element("celebration").querySelectorAll("i").forEach((piece) => piece.remove());
}
