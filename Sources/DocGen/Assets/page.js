/**
 * @typedef {[name: string, kind: string, anchor: string, summary: string]} IndexedMember
 * @typedef {[title: string, kind: string, path: string, module: string, summary: string, members: IndexedMember[]]} IndexedPage
 */

/** What the parts of the site's script share. */
export const page = {
  path: document.documentElement.dataset.page ?? "",

  /** Every page of the site. The index has loaded by the time the document is ready. */
  index: () => /** @type {IndexedPage[]} */ (Reflect.get(window, "uigenIndex") ?? []),

  /** @param {string} path */
  addressOf: (path) => `${document.documentElement.dataset.root}${path}.html`,

  /** @param {string} id */
  part: (id) => /** @type {HTMLElement} */ (document.getElementById(id)),

  /**
   * Strings among the children become text, never markup.
   * @param {string} tag
   * @param {Record<string, string>} attributes
   * @param {...(Node | string)} children
   */
  element(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  },

  /**
   * Reads one of the reader's choices, after saving it if a value is given. Some browsers deny storage to files.
   * @param {string} name
   * @param {string} [value]
   */
  preference(name, value) {
    try {
      if (value) localStorage.setItem(`uigen.${name}`, value);
      return localStorage.getItem(`uigen.${name}`);
    } catch {
      return value ?? null;
    }
  },
};
