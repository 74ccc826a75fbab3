/** scripts/embed.js fills in viewer.css and panel.css. */
const PANEL_STYLES = "";

/** @param {ShadowRoot} root */
export function adoptStyles(root) {
  if ("adoptedStyleSheets" in Document.prototype) {
    // No Content-Security-Policy forbids a sheet that is made so.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(PANEL_STYLES);
    root.adoptedStyleSheets = [sheet];
  } else {
    const nonce = /** @type {HTMLElement | null} */ (document.querySelector("[nonce]"))?.nonce;
    root.append(Object.assign(document.createElement("style"), { nonce, textContent: PANEL_STYLES }));
  }
}
