// What Android's WebView does at the start of each document: it adds the listeners' objects, and runs the app's scripts.
// test_browser.py defines `uigenTestFrames` and `toApp` before this.
{
  const [names, scripts] = globalThis.uigenTestFrames[origin] ?? [[], []];
  const head = { document: crypto.randomUUID?.() ?? "", origin, isMain: window === top };
  const listeners = new Map();
  const unsent = [];

  globalThis.sendLine = (line) => {
    if (unsent.push(JSON.stringify(line)) === 1) queueMicrotask(() => toApp(unsent.splice(0)));
  };

  /** A reply proxy reaches only the document that it came from. */
  globalThis.receiveLines = (lines) => {
    for (const line of lines.map((text) => JSON.parse(text))) {
      try {
        if (line.bridge) globalThis.HotwireNative?.web.receive(line.bridge);
        else if (line.document === head.document) listeners.get(line.name)?.({ data: line.text });
      } catch (error) {
        reportError(error);
      }
    }
  };

  for (const name of names) {
    globalThis[name] = {
      postMessage(text) {
        if (typeof text !== "string") throw new TypeError("a listener's object takes only text");
        sendLine({ ...head, name, text });
      },
      addEventListener: (_type, listener) => listeners.set(name, listener),
    };
  }
  for (const script of scripts) new Function(script)();
}
