// Written by scripts/embed.js. Edit the files that it names, then run `make embed`.
// swift-format-ignore-file

enum EmbeddedSiteAssets {
  static let styles: StaticString = ###"""
/* Colours, and the frame of every page: the bar, the sidebar, the outline and the search dialog. */

:root {
  color-scheme: light;
  --paper: #fff;
  --surface: #f6f7fa;
  --line: #e1e4ec;
  --ink: #1c2130;
  --faint: #5c6478;
  --accent: #4f46e5;
  --tint: #eef0ff;
  --green: #0b7350;
  --amber: #955400;
  --red: #be2f55;
  --blue: #0b66b5;
  --violet: #8335c9;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
  --bar: 3.5rem;
}

:root[data-theme="dark"] {
  color-scheme: dark;
  --paper: #12141c;
  --surface: #1a1d28;
  --line: #2c3142;
  --ink: #e5e8f2;
  --faint: #9ca4ba;
  --accent: #a5abff;
  --tint: #242748;
  --green: #6fd6ac;
  --amber: #f0b866;
  --red: #ff93ad;
  --blue: #7fc0ff;
  --violet: #d3a6ff;
}

* {
  box-sizing: border-box;
}

html {
  scroll-padding-top: calc(var(--bar) + 1rem);
  -webkit-text-size-adjust: 100%;
}

body {
  display: grid;
  grid-template:
    "bar bar bar" auto
    "sidebar content outline" 1fr / 17rem minmax(0, 1fr) 15rem;
  min-height: 100vh;
  margin: 0;
  background: var(--paper);
  color: var(--ink);
  font:
    1rem / 1.6 -apple-system,
    BlinkMacSystemFont,
    "Segoe UI",
    Roboto,
    Helvetica,
    Arial,
    sans-serif;
  overflow-wrap: anywhere;
}

a {
  color: var(--accent);
  text-decoration: none;
}

button {
  padding: 0;
  border: 0;
  background: none;
  color: var(--faint);
  font: inherit;
  white-space: nowrap;
  cursor: pointer;
}

button:hover {
  color: var(--ink);
}

:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}

main {
  grid-area: content;
  width: 100%;
  max-width: 54rem;
  margin: 0 auto;
  padding: 2.25rem 2.5rem 5rem;
}

main:focus-visible {
  outline: none;
}

.skip {
  position: fixed;
  top: -5rem;
  left: 0.5rem;
  z-index: 3;
  padding: 0.5rem 1rem;
  background: var(--paper);
}

.skip:focus {
  top: 0.5rem;
}

.bar {
  position: sticky;
  top: 0;
  z-index: 2;
  display: flex;
  grid-area: bar;
  gap: 0.5rem;
  align-items: center;
  height: var(--bar);
  padding: 0 1rem 0 1.5rem;
  border-bottom: 1px solid var(--line);
  background: var(--paper);
}

.bar button {
  display: flex;
  flex: none;
  gap: 0.5rem;
  align-items: center;
  justify-content: center;
  width: 2.5rem;
  height: 2.5rem;
  border-radius: 8px;
}

.bar svg,
#search svg {
  flex: none;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-width: 1.6;
}

/* The script sets the theme, and without it these buttons would do nothing. */
:root:not([data-theme]) button {
  visibility: hidden;
}

.brand {
  margin-right: auto;
  overflow: hidden;
  color: var(--ink);
  font-weight: 700;
  text-overflow: ellipsis;
  white-space: nowrap;
}

#menu-button {
  display: none;
}

#search-button {
  width: 16rem;
  height: 2.25rem;
  padding: 0 0.5rem 0 0.6rem;
  border: 1px solid var(--line);
  background: var(--surface);
  font-size: 0.875rem;
}

kbd {
  margin-left: auto;
  padding: 0 0.4rem;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--paper);
  font: 0.75rem / 1.5 var(--mono);
}

nav {
  position: sticky;
  top: var(--bar);
  height: calc(100vh - var(--bar));
  overflow-y: auto;
  font-size: 0.875rem;
  overscroll-behavior: contain;
  scrollbar-width: thin;
}

nav ul {
  margin: 0;
  padding: 0;
  list-style: none;
}

nav a {
  display: block;
  padding: 0.2rem 0.75rem;
  border-radius: 6px;
  color: var(--faint);
}

nav a:hover {
  color: var(--accent);
}

nav p,
nav summary {
  margin: 0;
  padding: 0.3rem 0.75rem;
  color: var(--faint);
  font-size: 0.72rem;
  font-weight: 700;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

nav summary {
  cursor: pointer;
}

nav li > ul,
nav details {
  margin-left: 0.75rem;
}

#sidebar {
  grid-area: sidebar;
  padding: 1rem 0.75rem 3rem;
  border-right: 1px solid var(--line);
  background: var(--surface);
}

#sidebar > p {
  margin-top: 1rem;
}

#sidebar details {
  padding: 0.15rem 0 0.15rem 0.25rem;
  border-left: 1px solid var(--line);
}

#sidebar > ul > li > a {
  padding-block: 0.3rem;
  color: var(--ink);
  font-weight: 600;
}

#sidebar a[aria-current="page"] {
  background: var(--tint);
  color: var(--accent);
  font-weight: 600;
}

#outline {
  grid-area: outline;
  padding: 2.25rem 1rem 2rem 0;
}

#search {
  width: min(42rem, 100vw - 1rem);
  max-width: none;
  margin-top: 10vh;
  padding: 0;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--paper);
  box-shadow: 0 20px 60px rgb(0 0 0 / 30%);
  color: inherit;
}

#search::backdrop {
  background: rgb(10 12 20 / 55%);
}

#search form {
  display: flex;
  gap: 0.75rem;
  align-items: center;
  padding: 0 0.5rem 0 1rem;
  border-bottom: 1px solid var(--line);
  color: var(--faint);
}

#search form button {
  padding: 0.5rem;
  font-size: 0.875rem;
}

#search-input {
  flex: 1;
  min-width: 0;
  height: 3.25rem;
  border: 0;
  outline: none;
  background: none;
  color: var(--ink);
  font: inherit;
}

#search-input::-webkit-search-cancel-button {
  display: none;
}

#search-results {
  max-height: 60vh;
  overflow-y: auto;
  overscroll-behavior: contain;
}

#search-results a {
  display: block;
  margin: 0.4rem;
  padding: 0.4rem 0.7rem;
  border-radius: 8px;
  color: var(--ink);
}

#search-results a:hover,
#search-results a[aria-selected="true"] {
  background: var(--tint);
}

#search-results small {
  margin-left: 0.5rem;
  color: var(--faint);
}

#search-results p {
  margin: 0;
  overflow: hidden;
  color: var(--faint);
  font-size: 0.875rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}

#search-status {
  margin: 0;
  padding: 0.5rem 1.1rem;
  background: var(--surface);
  color: var(--faint);
  font-size: 0.8rem;
}

@media (max-width: 75rem) {
  body {
    grid-template-columns: 16rem minmax(0, 1fr) 0;
  }

  #outline {
    display: none;
  }
}

@media (max-width: 50rem) {
  body {
    display: block;
  }

  main {
    padding: 1.5rem 1rem 4rem;
  }

  .bar {
    gap: 0.25rem;
    padding: 0 0.4rem;
  }

  #menu-button {
    display: flex;
  }

  #search-button {
    width: 2.5rem;
    border: 0;
    background: none;
  }

  #search-button :not(svg, path) {
    display: none;
  }

  #search {
    margin-top: 0.5rem;
  }

  #sidebar {
    position: fixed;
    inset: var(--bar) 0 0;
    z-index: 2;
    height: auto;
    font-size: 1rem;
  }

  #sidebar:not(.open) {
    display: none;
  }

  #sidebar a,
  #sidebar summary {
    padding-block: 0.5rem;
  }
}

@media print {
  body {
    display: block;
  }

  .bar,
  nav {
    display: none;
  }
}
/* What a page says: prose, fields, cards, examples and diagrams. */

h1,
h2,
h3 {
  margin: 0;
  line-height: 1.25;
}

h1 {
  font-size: clamp(1.7rem, 5vw, 2.25rem);
  letter-spacing: -0.02em;
}

h2 {
  font-size: 1.3rem;
  letter-spacing: -0.01em;
}

h3 {
  font-size: 1.05rem;
}

h4 {
  margin: 0;
}

p {
  margin: 0.75rem 0;
}

main a:hover,
p > a:not(:has(code)) {
  text-decoration: underline;
  text-underline-offset: 0.15em;
}

main header {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem 0.6rem;
  align-items: center;
}

main > header + p {
  font-size: 1.1rem;
}

.subheading {
  margin-top: 1.25rem;
  font-size: 1rem;
}

.eyebrow {
  width: 100%;
  margin: 0;
  color: var(--faint);
  font-size: 0.875rem;
}

.kind {
  color: var(--ink);
  font-weight: 600;
}

section {
  margin-top: 2.25rem;
}

section > header a {
  color: inherit;
}

.entry {
  margin-top: 1rem;
  padding-top: 1.25rem;
  border-top: 1px solid var(--line);
}

.entry + .entry {
  margin-top: 1.75rem;
}

.entry > header a {
  font-family: var(--mono);
}

.entry section {
  margin-top: 1.25rem;
}

.entry section > header a {
  color: var(--faint);
  font-size: 0.78rem;
  letter-spacing: 0.05em;
  text-transform: uppercase;
}

.entry .entry > header a {
  color: inherit;
  font-size: 0.95rem;
  letter-spacing: 0;
  text-transform: none;
}

code,
.type,
.members .name {
  font-family: var(--mono);
  font-size: 0.9em;
}

:not(pre, .tag, .tag a) > code {
  padding: 0.1em 0.3em;
  border-radius: 4px;
  background: var(--surface);
}

blockquote,
.warning {
  margin: 0.75rem 0;
  padding: 0.1rem 1rem;
  border-left: 3px solid var(--line);
}

.warning {
  padding-block: 0.4rem;
  border-color: var(--amber);
  background: color-mix(in srgb, var(--amber) 9%, transparent);
}

li > p {
  margin: 0.25rem 0;
}

hr {
  border: 0;
  border-top: 1px solid var(--line);
}

.table {
  margin: 0.75rem 0;
  overflow-x: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.925rem;
  overflow-wrap: normal;
}

th,
td {
  padding: 0.45rem 1rem 0.45rem 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
}

.tag {
  --tone: var(--faint);
  padding: 0.05rem 0.5rem;
  border-radius: 0.7rem;
  background: color-mix(in srgb, var(--tone) 10%, transparent);
  color: var(--tone);
  font-size: 0.75rem;
}

.tag code {
  color: var(--ink);
  font-size: inherit;
}

.tag.required {
  --tone: var(--red);
}

.tag.since {
  --tone: var(--green);
}

.tag.deprecated {
  --tone: var(--amber);
}

.tag.sensitive {
  --tone: var(--violet);
}

.members {
  margin: 0.75rem 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 10px;
}

.members > div {
  padding: 0.6rem 1rem;
}

.members > div + div {
  border-top: 1px solid var(--line);
}

/* Values that have nothing but a name stand side by side. */
.members.bare {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  border: 0;
  border-radius: 0;
}

.members.bare > div {
  padding: 0.1rem 0.6rem;
  border: 1px solid var(--line);
  border-radius: 6px;
}

.members > :target {
  background: var(--tint);
}

.members dt,
.tags {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 0.5rem;
  align-items: baseline;
}

.members .name {
  color: inherit;
  font-weight: 700;
}

.members dd {
  margin: 0;
  font-size: 0.925rem;
}

.members dd > p {
  margin: 0.2rem 0 0;
}

.type {
  color: var(--faint);
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
  gap: 0.75rem;
  margin: 1rem 0;
  padding: 0;
  list-style: none;
}

.cards li {
  position: relative;
  display: flex;
  flex-direction: column;
  padding: 0.75rem 1rem;
  border: 1px solid var(--line);
  border-radius: 10px;
}

.cards li:hover {
  border-color: var(--accent);
}

.cards a {
  font-weight: 600;
}

/* The whole card is the link. */
.cards a::after {
  position: absolute;
  inset: 0;
  content: "";
}

.cards p {
  margin: 0.15rem 0 0;
  color: var(--faint);
  font-size: 0.875rem;
  line-height: 1.45;
}

.cards .tags {
  margin-top: auto;
  padding-top: 0.6rem;
}

figure {
  margin: 0;
}

pre {
  margin: 0.75rem 0;
  padding: 0.9rem 1rem;
  overflow-x: auto;
  border-radius: 10px;
  background: var(--surface);
  font-size: clamp(0.82rem, 2.4vw, 0.925rem);
  line-height: 1.5;
}

pre .keyword {
  color: var(--red);
}

pre .string {
  color: var(--green);
}

pre .number {
  color: var(--amber);
}

pre .key {
  color: var(--blue);
}

pre .declared {
  color: var(--violet);
}

pre .comment {
  color: var(--faint);
}

.example {
  margin: 0.75rem 0;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--surface);
}

.example pre {
  margin: 0;
}

.example p {
  margin: 0.75rem 1rem -0.6rem;
  color: var(--faint);
  font-size: 0.8rem;
}

.tabs,
figcaption {
  display: flex;
  justify-content: space-between;
  padding: 0 0.4rem;
  border-bottom: 1px solid var(--line);
  font-size: 0.8rem;
}

.tabs ~ figure figcaption {
  display: none;
}

.tabs button,
figcaption {
  padding: 0.5rem 0.6rem;
}

@media (max-width: 30rem) {
  .tabs button {
    padding-inline: 0.25rem;
  }
}

.tabs [aria-selected="true"] {
  box-shadow: 0 2px 0 var(--accent);
  color: var(--ink);
}

.diagram {
  margin: 0.75rem 0;
  border: 1px solid var(--line);
  border-radius: 10px;
}

.diagram > svg {
  display: block;
  max-width: 100%;
  margin: 0.5rem auto;
  font-family: inherit;
}

.diagram .paper {
  fill: none;
}

.diagram .frame {
  fill: var(--surface);
}

.diagram .participant {
  fill: var(--tint);
  stroke: var(--accent);
}

.diagram .label {
  fill: var(--ink);
}

.diagram .name {
  font-family: var(--mono);
}

.diagram .detail {
  fill: var(--faint);
}

.diagram .lifeline,
.diagram .divider {
  stroke: var(--faint);
  stroke-opacity: 0.4;
}

.diagram .message {
  stroke: var(--accent);
}

.diagram .reply {
  stroke: var(--faint);
}

"""###

  static let script: StaticString = ###"""
const page = {
  path: document.documentElement.dataset.page ?? "",

  index: () => (Reflect.get(window, "uigenIndex") ?? []),

  addressOf: (path) => `${document.documentElement.dataset.root}${path}.html`,

  part: (id) => (document.getElementById(id)),

  element(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  },

  preference(name, value) {
    try {
      if (value) localStorage.setItem(`uigen.${name}`, value);
      return localStorage.getItem(`uigen.${name}`);
    } catch {
      return value ?? null;
    }
  },
};

function setUpExamples() {
  const switches = [];

  function choose(tab, listing) {
    // The examples above change in height, and this one must stay under the pointer.
    const top = tab.getBoundingClientRect().top;
    const language = page.preference("language", listing.dataset.language);
    for (const show of switches) show(language);
    window.scrollBy(0, tab.getBoundingClientRect().top - top);
    tab.focus();
  }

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

function setUpSearch() {

  const dialog = (page.part("search"));
  const input = (page.part("search-input"));
  const results = page.part("search-results");
  const mostShown = 50;
  let searchable;
  let selected = 0;

  const fold = (text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "") || text;

  const entries = () =>
    page.index().flatMap(([title, kind, path, module, summary, members]) => [
      {
        name: title,
        kind,
        owner: kind === "module" ? "" : module,
        summary,
        address: page.addressOf(path),
        isPage: true,
      },
      ...members.map(([name, kind, anchor, summary]) => {
        return { name, kind, owner: title, summary, address: `${page.addressOf(path)}#${anchor}`, isPage: false };
      }),
    ]);

  function find(query) {
    searchable ??= entries().map((entry) => {
      return { entry, name: fold(entry.name), context: fold(entry.owner + entry.name + entry.kind + entry.summary) };
    });
    const whole = fold(query);
    const words = query.split(/\s+/).map(fold);
    const matches = searchable.flatMap(({ entry, name, context }) => {
      const tests = [name === whole, name.startsWith(whole), name.includes(whole), words.includes(name), true];
      const isMatch = name.includes(whole) || words.every((word) => context.includes(word));
      return isMatch ? [{ entry, rank: tests.indexOf(true) * 2 + (entry.isPage ? 0 : 3) }] : [];
    });
    matches.sort((left, right) => left.rank - right.rank || left.entry.name.length - right.entry.name.length);
    return matches.map(({ entry }) => entry);
  }

  function select(index) {
    const options = [...results.children];
    selected = options.length > 0 ? (index + options.length) % options.length : 0;
    for (const option of options) option.setAttribute("aria-selected", String(option === options[selected]));
    input.setAttribute("aria-activedescendant", options[selected]?.id ?? "");
    options[selected]?.scrollIntoView({ block: "nearest" });
  }

  function describe(count) {
    if (count > mostShown) return `The first ${mostShown} of ${count} results.`;
    return count === 0 ? "Nothing was found." : `${count} ${count === 1 ? "result" : "results"}.`;
  }

  function update() {
    const query = input.value.trim();
    const found = query ? find(query) : [];
    results.replaceChildren(
      ...found
        .slice(0, mostShown)
        .map(({ name, kind, owner, summary, address }, index) =>
          page.element(
            "a",
            { id: `search-result-${index}`, href: address, role: "option", tabindex: "-1" },
            page.element("strong", {}, name),
            page.element("small", {}, owner ? `${kind} in ${owner}` : kind),
            page.element("p", {}, summary),
          ),
        ),
    );
    page.part("search-status").textContent = query ? describe(found.length) : "↑ ↓ choose, Enter opens, Esc closes.";
    select(0);
  }

  function open() {
    dialog.showModal();
    input.select();
    update();
  }

  page.part("search-button").addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    if (dialog.open || event.key !== (event.metaKey || event.ctrlKey ? "k" : "/")) return;
    event.preventDefault();
    open();
  });
  input.addEventListener("input", update);
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown") select(selected + 1);
    else if (event.key === "ArrowUp") select(selected - 1);
    else if (event.key === "Enter") results.querySelectorAll("a")[selected]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  // A click on the backdrop has the dialog itself as its target.
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("a"))) dialog.close();
  });
}

function setUpSidebar() {
  const sidebar = page.part("sidebar");
  const button = page.part("menu-button");
  const pages = page.index();
  const [, currentKind, , currentModule] = pages.find(([, , path]) => path === page.path) ?? [];
  const shortGroup = 12;

  function item([title, kind, path, module]) {
    const link = page.element("a", { href: page.addressOf(path) }, path === "index" ? "Overview" : title);
    if (path === page.path) link.setAttribute("aria-current", "page");
    return page.element("li", {}, link, ...(kind === "module" && module === currentModule ? groups() : []));
  }

  function list(entries) {
    const element = page.element("ul", {});
    for (const entry of entries) element.append(item(entry));
    return element;
  }

  function groups() {
    const declarations = pages.filter(([, kind, , module]) => module === currentModule && kind !== "module");
    return [...new Set(declarations.map(([, kind]) => kind))].map((kind) => {
      const entries = declarations.filter((entry) => entry[1] === kind);
      const group = page.element("details", {}, page.element("summary", {}, `${kind}s`), list(entries));
      group.toggleAttribute("open", kind === currentKind || entries.length <= shortGroup);
      return group;
    });
  }

  function revealCurrentPage() {
    const link = sidebar.querySelector("[aria-current]");
    if (link instanceof HTMLElement && link.offsetTop > sidebar.clientHeight * 0.8) {
      sidebar.scrollTop = link.offsetTop - sidebar.clientHeight / 2;
    }
  }

  function showMenu(isOpen) {
    sidebar.classList.toggle("open", isOpen);
    button.setAttribute("aria-expanded", String(isOpen));
    revealCurrentPage();
  }

  sidebar.append(
    list(pages.filter(([, kind]) => kind === "guide")),
    page.element("p", {}, "Modules"),
    list(pages.filter(([, kind]) => kind === "module")),
  );
  revealCurrentPage();

  button.addEventListener("click", () => showMenu(!sidebar.classList.contains("open")));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !sidebar.classList.contains("open")) return;
    showMenu(false);
    button.focus();
  });
  // On a phone the open menu covers the content, so it gives way when the reader goes there.
  page.part("content").addEventListener("focusin", () => sidebar.classList.contains("open") && showMenu(false));
  window.addEventListener("hashchange", () => showMenu(false));
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme(choice) {
  const theme = choice ?? (systemIsDark.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  document.getElementById("theme-button")?.setAttribute("aria-pressed", String(theme === "dark"));
}

function restoreTheme() {
  applyTheme(page.preference("theme"));
}

function setUpTheme() {
  systemIsDark.addEventListener("change", restoreTheme);
  window.addEventListener("pageshow", restoreTheme);
  page.part("theme-button").addEventListener("click", () => {
    applyTheme(page.preference("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark"));
  });
}

// Before the first paint, so that a dark page never flashes white.
restoreTheme();
for (const setUp of [setUpTheme, setUpSidebar, setUpSearch, setUpExamples]) {
  document.addEventListener("DOMContentLoaded", setUp);
}

"""###

  static let icon: StaticString = ###"""
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
  <title>Reference</title>
  <rect width="32" height="32" rx="7" fill="#4f46e5"/>
  <path d="M8 12h16l-4-4M24 20H8l4 4" fill="none" stroke="#fff" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"/>
</svg>

"""###
}
