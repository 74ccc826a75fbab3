// A double of the script that the apps inject. iOS's posts objects, and Android's text.

{
  const isAndroid = "BridgeComponentsNative" in window;
  const adapter = {
    platform: isAndroid ? "android" : "ios",
    supportedComponents: [],
    supportsComponent: (name) => adapter.supportedComponents.includes(name),
    receive: (message) =>
      isAndroid
        ? BridgeComponentsNative.bridgeDidReceiveMessage(JSON.stringify(message))
        : webkit.messageHandlers.bridge.postMessage(message),
    replyWith: (message) => HotwireNative.web.receive(isAndroid ? JSON.parse(message) : message),
    register(names) {
      adapter.supportedComponents = names;
      const attach = () => HotwireNative.web.setAdapter(adapter);
      if (window.HotwireNative) attach();
      else document.addEventListener("web-bridge:ready", attach);
    },
  };
  window.nativeBridge = adapter;
}
