// What a game keeps in the browser, shared by its windows. A key that begins "private " goes at sign-out.
const KEPT_FOR = 7 * 24 * 3600 * 1000;
const GAMES_KEPT = 4;
// Takes over where storage is off or full, so that the game still works until the page is closed.
const inMemory = new Map();

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const entry = (key) => inMemory.get(key) ?? attempt(() => JSON.parse(localStorage.getItem(key)));
export const kept = (key) => entry(key)?.value;
export const keptAt = (key) => entry(key)?.at ?? 0;

export function keep(key, value) {
  inMemory.delete(key);
  try {
    localStorage.setItem(key, JSON.stringify({ at: Date.now(), value }));
  } catch {
    forget(key);
    inMemory.set(key, { at: Date.now(), value });
  }
}

export function forget(key) {
  inMemory.delete(key);
  attempt(() => localStorage.removeItem(key));
}

export function keysFrom(prefix) {
  const keys = [...(attempt(() => Object.keys(localStorage)) ?? []), ...inMemory.keys()];
  return keys.filter((key) => key.startsWith(prefix)).sort();
}

export const isTooOld = (time) => Date.now() - time > KEPT_FOR;

export function forgetOldGames() {
  const latestFirst = keysFrom("private game ").sort((a, b) => keptAt(b) - keptAt(a));
  const gameOf = (key) => key.split(" ")[2];
  const recent = [...new Set(latestFirst.filter((key) => !isTooOld(keptAt(key))).map(gameOf))].slice(0, GAMES_KEPT);
  for (const key of latestFirst) if (!recent.includes(gameOf(key))) forget(key);
  for (const key of keysFrom("game ")) if (isTooOld(keptAt(key))) forget(key);
}

// A tick box that this browser remembers.
export function rememberBox(box, key) {
  box.checked = (attempt(() => localStorage.getItem(key)) ?? String(box.checked)) === "true";
  box.addEventListener("change", () => attempt(() => localStorage.setItem(key, box.checked)));
  return box;
}
