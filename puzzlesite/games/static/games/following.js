// Keeping a screen in step with its game. The server pushes each new revision, and a screen that is behind asks what has changed.
// While that stream is closed, silent or held up by a proxy, the screen polls instead.

// The server repeats the revision every four seconds.
const SILENCE = 9000;
const BEFORE_REOPENING = 5000;

// `ask` brings the screen up to date, and never rejects. `status` gives the `revision` on show, whether the last request
// failed (`offline`), and how long the screen may `rest` between requests when nothing is pushed. `hear` is given
// any news that comes ahead of a revision, which saves asking.
export async function follow({ events, ask, hear, status, pollEvery }) {
  let [stream, pushed, wake] = [];
  let [heardAt, askedAt, reopenAt, failures] = [0, 0, 0, 0];
  let isLive = false;
  let isDue = true;

  function askNow() {
    isDue = true;
    wake?.();
  }

  function close() {
    stream?.close();
    [stream, pushed, isLive] = [undefined, undefined, false];
  }

  // A server that has no streams, or no room for one, is tried less and less often.
  function giveUp() {
    if (isLive) askNow();
    close();
    reopenAt = Date.now() + BEFORE_REOPENING * 2 ** Math.min(failures++, 4) * Math.random();
  }

  function open() {
    heardAt = Date.now();
    stream = Object.assign(new EventSource(events), { onerror: giveUp });
    stream.addEventListener("news", ({ data }) => hear?.(JSON.parse(data)));
    stream.onmessage = ({ data }) => {
      const revision = Number(data);
      if (revision !== pushed && revision !== status().revision) askNow();
      [pushed, heardAt, isLive, failures] = [revision, Date.now(), true, 0];
    };
  }

  for (const name of ["online", "offline", "visibilitychange", "pageshow"]) addEventListener(name, askNow);
  addEventListener("pagehide", close);
  for (;;) {
    const { offline, rest } = status();
    // A browser has only six connections to a site, and a request that failed may have been waiting for this one.
    if (document.hidden || offline) close();
    else if (stream && Date.now() - heardAt > SILENCE) giveUp();
    else if (!stream && Date.now() >= reopenAt) open();
    const canRest = (isLive || document.hidden) && !offline && Date.now() - askedAt < rest;
    if (isDue || !canRest) {
      [isDue, askedAt] = [false, Date.now()];
      await ask();
    }
    if (!isDue) await new Promise((resolve) => setTimeout((wake = resolve), pollEvery));
  }
}
