import { page } from "./page.js";

/** The sidebar: every module, and the declarations of the one that is being read. */
export function setUpSidebar() {
  const sidebar = page.part("sidebar");
  const button = page.part("menu-button");
  const pages = page.index();
  const [, currentKind, , currentModule] = pages.find(([, , path]) => path === page.path) ?? [];
  /** A longer group starts closed, unless it holds this page. */
  const shortGroup = 12;

  /** @param {import("./page.js").IndexedPage} entry */
  function item([title, kind, path, module]) {
    const link = page.element("a", { href: page.addressOf(path) }, path === "index" ? "Overview" : title);
    if (path === page.path) link.setAttribute("aria-current", "page");
    return page.element("li", {}, link, ...(kind === "module" && module === currentModule ? groups() : []));
  }

  /** @param {import("./page.js").IndexedPage[]} entries */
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

  /** @param {boolean} isOpen */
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
