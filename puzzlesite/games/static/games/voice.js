// Reads calls aloud. Each screen has its own switches, so that a phone in the hand can stay quiet.
const [voice, repeat] = ["voice", "repeat"].map((id) => document.getElementById(id));

for (const box of [voice, repeat]) {
  box.disabled = !window.speechSynthesis;
  box.checked = localStorage.getItem(box.id) === "true";
  box.addEventListener("change", () => localStorage.setItem(box.id, box.checked));
}
window.speechSynthesis?.getVoices(); // Browsers load their voices on first being asked.

export function say(call, language) {
  if (!voice.checked || !window.speechSynthesis) return;
  speechSynthesis.cancel();
  const wanted = language || navigator.language;
  const voices = speechSynthesis.getVoices().filter(({ lang }) => lang.split(/[-_]/)[0] === wanted.split("-")[0]);
  document.getElementById("no-voice").hidden = voices.length > 0;
  // A voice on this device sends the words nowhere; after that, the teacher's own accent is best.
  const merit = ({ localService, lang }) => 2 * localService + navigator.languages.includes(lang);
  for (let times = repeat.checked ? 2 : 1; call && times > 0; times--) {
    const utterance = new SpeechSynthesisUtterance(call);
    utterance.lang = wanted;
    utterance.voice = voices.sort((a, b) => merit(b) - merit(a))[0] ?? null;
    utterance.rate = 0.9;
    speechSynthesis.speak(utterance);
  }
}
