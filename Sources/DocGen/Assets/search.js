import { page } from "./page.js";

/** The search dialog: `/` opens it, the arrow keys choose, Enter goes. */
export function setUpSearch() {
  /** @typedef {{name: string, kind: string, owner: string, summary: string, address: string, isPage: boolean}} Entry */

  const dialog = /** @type {HTMLDialogElement} */ (page.part("search"));
  const input = /** @type {HTMLInputElement} */ (page.part("search-input"));
  const results = page.part("search-results");
  const mostShown = 50;
  /** @type {{entry: Entry, name: string, context: string}[] | undefined} */
  let searchable;
  let selected = 0;

  /**
   * Without case, accents or punctuation, so that `text field` finds `TextField` and `text_field`.
   * @param {string} text
   */
  const fold = (text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "") || text;

  /** @returns {Entry[]} */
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

  /**
   * Whole names come first, then their starts, their middles, and last the descriptions. Pages precede members.
   * @param {string} query
   */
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

  /** @param {number} index */
  function select(index) {
    const options = [...results.children];
    selected = options.length > 0 ? (index + options.length) % options.length : 0;
    for (const option of options) option.setAttribute("aria-selected", String(option === options[selected]));
    input.setAttribute("aria-activedescendant", options[selected]?.id ?? "");
    options[selected]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} count */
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
