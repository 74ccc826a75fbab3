import { page } from "./runtime.js";

/** One value that outlives the page, in its tab. A page may be denied storage, and a frame leaves it to the top one. */
export class TabValue {
  /** @param {string} name */
  constructor(name) {
    this.key = `uigen-inspector-${name}`;
  }

  /** @returns {any} */
  read() {
    try {
      return page.top === page ? (JSON.parse(page.sessionStorage.getItem(this.key)) ?? undefined) : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Says whether it was stored.
   * @param {unknown} value Without one, it is removed.
   */
  write(value) {
    try {
      if (page.top !== page) return false;
      if (value === undefined) page.sessionStorage.removeItem(this.key);
      else page.sessionStorage.setItem(this.key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}
