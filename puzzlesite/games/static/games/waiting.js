// A pupil's screen, until her teacher lets her in.
import { stateOf } from "../web/state.js";
import { follow } from "./following.js";
import { request, ShutOut } from "./requests.js";

const { news, events } = stateOf(document.getElementById("waiting"));
let offline = false;

async function ask() {
  try {
    await request(`${news}?waiting`);
    offline = false;
  } catch (error) {
    offline = true;
    if (error instanceof ShutOut) await new Promise(() => location.reload());
  }
}

follow({ events, ask, status: () => ({ offline, rest: 60_000 }), pollEvery: 1200 });
