// A double of the app's native code. It notes what it gets in `app.heard`, and a test speaks through `app.reply`.

window.startApp = (platform) => {
  const heard = [];
  const hear = (message) => message !== "ready" && heard.push(structuredClone(message));
  if (platform === "ios") {
    window.webkit = { messageHandlers: { bridge: { postMessage: hear } } };
  } else {
    window.BridgeComponentsNative = {
      bridgeDidReceiveMessage: (text) => hear(JSON.parse(text)),
      bridgeDidInitialize() {},
      bridgeDidUpdateSupportedComponents() {},
    };
  }
  window.app = {
    heard,
    reply(index, changes) {
      const message = { ...heard.at(index), ...changes };
      nativeBridge.replyWith(platform === "ios" ? message : JSON.stringify(message));
    },
  };
};
