// Asking the server, on a network that may answer slowly, wrongly or not at all.
import { currentToken } from "../web/csrf.js";

const WHOLE_REPLY_WITHIN = 30_000;

// The screen may no longer see this game or card. Reloading says why.
export class ShutOut extends Error {}
export class Unreadable extends Error {}

// Gives the reply's text, which is blank when nothing has changed. Any other error means that the screen is offline.
export async function request(address, { body, within = 4000 } = {}) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), within);
  try {
    const headers = { "HX-Request": "true", "X-CSRFToken": currentToken() ?? "" };
    // A school's sign-in page for the Wi-Fi answers with a redirect.
    const reply = await fetch(address, { method: body ? "POST" : "GET", body, headers, signal: stop.signal, redirect: "error" });
    // The 404 must be the site's own, and not that of a proxy which has lost it.
    if (reply.headers.has("HX-Refresh") || (reply.status === 404 && reply.headers.has("Content-Security-Policy"))) throw new ShutOut();
    if (reply.status === 400) throw new Unreadable();
    if (!reply.ok) throw new Error(reply.status);
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), WHOLE_REPLY_WITHIN);
    return await reply.text();
  } finally {
    clearTimeout(timer);
  }
}

export function parsed(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  return template.content.firstElementChild;
}
