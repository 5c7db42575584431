// What every page does.
import "./copy.js";
import "./csrf.js";
import "./forms.js";
import "./trouble.js";

document.documentElement.classList.add("scripted");
