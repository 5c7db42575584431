// A pupil's marks. They stay in this browser, so they need no connection and prove nothing to the server.
import { stateOf } from "../web/state.js";
import { fitAll } from "./fit.js";

const boxes = [...document.querySelectorAll("#card input:not(:disabled)")];
const key = () => `marks ${location.pathname} ${stateOf(document.getElementById("seen")).play}`;

function show() {
  const saved = JSON.parse(localStorage.getItem("marks"));
  boxes.forEach((box, place) => (box.checked = saved?.key === key() && saved.marks[place]));
  fitAll();
}

document.getElementById("card").addEventListener("change", () => {
  localStorage.setItem("marks", JSON.stringify({ key: key(), marks: boxes.map((box) => box.checked) }));
});
document.addEventListener("htmx:afterSwap", show);
document.fonts.addEventListener("loadingdone", fitAll);
addEventListener("resize", fitAll);
show();
