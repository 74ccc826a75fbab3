/** @typedef {<Result>(work: () => Result) => Result | undefined} Guard Keeps a failure of the inspector from the page. */

/**
 * @param {(fault: import("../../Viewer/types.js").Fault) => void} note
 * @returns {Guard}
 */
export function makeGuard(note) {
  return (work) => {
    try {
      return work();
    } catch (error) {
      // Its own words may quote a message.
      const kind = error instanceof Error ? error.name : "throw";
      const message = `the inspector failed with a ${kind}, and may have missed a message`;
      try {
        note({ severity: "warning", code: "recording-failed", message });
      } catch {
        // Nobody is left to tell.
      }
      return undefined;
    }
  };
}

/**
 * @param {string} reason
 * @returns {import("../../Viewer/types.js").Fault}
 */
export function droppedBecause(reason) {
  return { severity: "warning", code: "dropped-message", message: `it never left the page: ${reason}` };
}
