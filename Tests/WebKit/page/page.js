import { CounterClient } from "./Shop.js";
import { startTalking } from "./talk.js";
import { configure, Recorder } from "./uigen-runtime.js";

const seen = { news: [], errors: [], log: [], shows: [], outcomes: {} };
configure({ recorder: new Recorder((line) => seen.log.push(line)), onError: ({ code }) => seen.errors.push(code) });
const counter = new CounterClient();
counter.on("news", ({ text }) => seen.news.push(text));
addEventListener("pageshow", (event) => seen.shows.push(event.persisted));

/** Keeps a promise's outcome where the test can poll for it. */
function track(name, promise) {
  promise.then(
    (value) => Object.assign(seen.outcomes, { [name]: { value } }),
    (error) => Object.assign(seen.outcomes, { [name]: { error: error.code } }),
  );
}

Object.assign(window, { counter, seen, track, talk: startTalking() });
