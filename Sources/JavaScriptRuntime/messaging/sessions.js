/** @type {WeakMap<object, { count: number, byCounter: WeakMap<object, string> }>} */
const sessionsByRecorder = /* @__PURE__ */ new WeakMap();

/**
 * Each transport counts its ids from 1, so that a log can pair them only if each further one has a session of its own.
 * @param {{ session: string }} recorder
 * @param {object} counter
 */
export function sessionOf(recorder, counter) {
  const sessions = sessionsByRecorder.get(recorder) ?? { count: 0, byCounter: new WeakMap() };
  sessionsByRecorder.set(recorder, sessions);
  if (!sessions.byCounter.has(counter)) {
    sessions.byCounter.set(
      counter,
      ++sessions.count === 1 ? recorder.session : `${recorder.session}/${sessions.count}`,
    );
  }
  return sessions.byCounter.get(counter);
}
