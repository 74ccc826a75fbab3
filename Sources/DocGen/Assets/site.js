import { setUpExamples } from "./examples.js";
import { setUpSearch } from "./search.js";
import { setUpSidebar } from "./sidebar.js";
import { restoreTheme, setUpTheme } from "./theme.js";

// Before the first paint, so that a dark page never flashes white.
restoreTheme();
for (const setUp of [setUpTheme, setUpSidebar, setUpSearch, setUpExamples]) {
  document.addEventListener("DOMContentLoaded", setUp);
}
