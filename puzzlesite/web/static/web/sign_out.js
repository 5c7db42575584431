// Classroom computers are shared. After a sign-out, no tab may keep a teacher's page or her drafts: not one that is
// still open, and not one that Back brings out of the browser's memory.
import { stateOf } from "./state.js";

const lastSignOut = () => document.cookie.match(/(?:^|; )signed_out=(\w+)/)?.[1] ?? "";
const atLoad = lastSignOut();

function forgetDrafts() {
  try {
    if ((sessionStorage.getItem("signed out") ?? "") === lastSignOut()) return;
    sessionStorage.clear();
    sessionStorage.setItem("signed out", lastSignOut());
  } catch {
    // Storage is off, so there is nothing to forget.
  }
}

// What a game keeps so that it can go on offline has pupils' names in it, and outlives the tab.
function forgetPrivateThings() {
  try {
    if ((localStorage.getItem("signed out") ?? "") === lastSignOut()) return;
    for (const key of Object.keys(localStorage)) if (key.startsWith("private ")) localStorage.removeItem(key);
    window.caches?.delete("private pages");
    localStorage.setItem("signed out", lastSignOut());
  } catch {
    // As above.
  }
}

// Somebody who never signed in cannot sign out, so the copy of a draft that outlives its tab also expires.
function forgetExpiredDrafts() {
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith("private draft "))) {
      if (JSON.parse(localStorage.getItem(key)).expires <= Date.now()) localStorage.removeItem(key);
    }
  } catch {
    // As above.
  }
}

function leaveIfSignedOut() {
  if (lastSignOut() === atLoad) return;
  forgetDrafts();
  forgetPrivateThings();
  if (!stateOf(document.body).signedIn) return;
  document.body.replaceChildren();
  location.replace("/");
}

forgetDrafts();
forgetPrivateThings();
forgetExpiredDrafts();
for (const name of ["pageshow", "focus"]) addEventListener(name, leaveIfSignedOut);
document.addEventListener("visibilitychange", leaveIfSignedOut);
// A second window may be in plain view, and never be given the focus.
setInterval(leaveIfSignedOut, 2000);
