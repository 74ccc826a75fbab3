import { page } from "./page.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {string | null} choice */
function applyTheme(choice) {
  const theme = choice ?? (systemIsDark.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  document.getElementById("theme-button")?.setAttribute("aria-pressed", String(theme === "dark"));
}

/** The theme follows the system until the reader chooses. */
export function restoreTheme() {
  applyTheme(page.preference("theme"));
}

export function setUpTheme() {
  systemIsDark.addEventListener("change", restoreTheme);
  window.addEventListener("pageshow", restoreTheme);
  page.part("theme-button").addEventListener("click", () => {
    applyTheme(page.preference("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark"));
  });
}
