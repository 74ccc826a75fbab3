import { page } from "./page.js";

/** Turns each example's listings into tabs. The chosen language holds for the whole site. */
export function setUpExamples() {
  /** @type {((language: string | null) => void)[]} */
  const switches = [];

  /**
   * @param {HTMLElement} tab
   * @param {HTMLElement} listing
   */
  function choose(tab, listing) {
    // The examples above change in height, and this one must stay under the pointer.
    const top = tab.getBoundingClientRect().top;
    const language = page.preference("language", listing.dataset.language);
    for (const show of switches) show(language);
    window.scrollBy(0, tab.getBoundingClientRect().top - top);
    tab.focus();
  }

  /** @param {Element} example */
  function copyButton(example) {
    const button = page.element("button", { "aria-live": "polite" }, "Copy");
    button.addEventListener("click", async () => {
      try {
        const listings = [...example.querySelectorAll("figure:not([hidden]) code")];
        await navigator.clipboard.writeText(listings.map((code) => code.textContent).join("\n"));
        button.textContent = "Copied";
      } catch {
        button.textContent = "Not copied";
      }
      setTimeout(() => button.replaceChildren("Copy"), 1500);
    });
    return button;
  }

  for (const example of document.querySelectorAll(".example")) {
    const panes = [...example.querySelectorAll("figure")].map((listing) => {
      const title = listing.querySelector("figcaption")?.textContent ?? "";
      listing.setAttribute("role", "tabpanel");
      listing.setAttribute("aria-label", title);
      return { listing, tab: page.element("button", { role: "tab" }, title) };
    });
    for (const [index, { tab, listing }] of panes.entries()) {
      tab.addEventListener("click", () => choose(tab, listing));
      tab.addEventListener("keydown", ({ key }) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (step) panes[(index + step + panes.length) % panes.length]?.tab.click();
      });
    }
    switches.push((language) => {
      const shown = panes.find(({ listing }) => listing.dataset.language === language) ?? panes[0];
      for (const pane of panes) {
        pane.listing.hidden = pane !== shown;
        pane.tab.tabIndex = pane === shown ? 0 : -1;
        pane.tab.setAttribute("aria-selected", String(pane === shown));
      }
    });
    const tabs = page.element("div", { role: "tablist", "aria-label": "Language" }, ...panes.map(({ tab }) => tab));
    example.prepend(page.element("div", { class: "tabs" }, tabs, copyButton(example)));
  }
  for (const show of switches) show(page.preference("language"));
}
