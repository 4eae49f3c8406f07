// Keeps the world in the browser.
//
// Each tab has its own copy for each link, which outlasts a reload. Unsaved work also outlasts the
// tab, unless it began from a link: on a shared computer, an exercise must open as it was set.
/* exported Store */

class Store {
  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    /** @type {Keep | null} */
    this.latest = null;
    /** @type {string | undefined} */
    this.generation = undefined;
    /** Whether the copy that outlasts the tab is this tab's own. */
    this.ownsLastingCopy = false;

    // A run only changes the generation, which is stored when the user looks away.
    addEventListener("pagehide", () => this.write());
    document.addEventListener("visibilitychange", () => this.write());
    addEventListener("hashchange", () => this.write());
    addEventListener("beforeunload", (event) => {
      const outlastsTab = this.write() && this.ownsLastingCopy && this.latest?.hasWorld;
      if (this.latest?.isUnsaved && !outlastsTab) event.preventDefault();
    });
  }

  get key() {
    return `life ${location.pathname}${location.hash}`;
  }

  get isFromLink() {
    return location.hash.includes("world");
  }

  /** @returns {string | null} */
  read() {
    try {
      return sessionStorage.getItem(this.key) ?? localStorage.getItem(this.key);
    } catch {
      // A sandboxed frame has no storage.
      return null;
    }
  }

  /** @param {Keep} keep */
  keep(keep) {
    this.latest = keep;
    this.generation = undefined;
    if (!this.write()) this.send({ type: "keepRefused" });
  }

  /** @returns {boolean} Whether the browser has taken it. */
  write() {
    if (!this.latest) return true;
    const text = this.latest.text + (this.generation ? `&generation=${this.generation}` : "");
    try {
      // If there is no room, no world is better than an old one.
      sessionStorage.removeItem(this.key);
      sessionStorage.setItem(this.key, text);
      const lasts = this.latest.isUnsaved && !this.isFromLink;
      if (lasts) localStorage.setItem(this.key, text);
      else if (this.ownsLastingCopy) localStorage.removeItem(this.key);
      this.ownsLastingCopy = lasts;
      return true;
    } catch {
      return false;
    }
  }
}
