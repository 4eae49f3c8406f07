// Keeps the world in the browser.
//
// Each tab has its own copy for each link, which outlasts a reload. Once the user has made something,
// a lasting copy also outlasts the tab. Not so for a link: on a shared computer, an exercise must
// open as it was set. A tab never writes over another's lasting copy, and asks before it closes instead.
/* exported Store */

class Store {
  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    /** @type {Keep | null} */
    this.latest = null;
    /** @type {Status | null} The last one since then. */
    this.status = null;
    /** @type {string | undefined} */
    this.generation = undefined;
    /** @type {string | null} The lasting copy is this tab's for as long as it is still this text. */
    this.lastStored = null;
    /** The kept world would not start. It stays stored until there is new work to take its place. */
    this.isSparing = false;

    // A run only changes the generation, which is stored when the user looks away.
    addEventListener("pagehide", () => this.write());
    document.addEventListener("visibilitychange", () => this.write());
    addEventListener("hashchange", () => this.write());
    addEventListener("beforeunload", (event) => {
      if (!this.wouldLoseWork()) return;
      event.preventDefault();
      event.returnValue = true;
    });
  }

  get key() {
    return `life ${location.pathname}${location.hash}`;
  }

  /** @returns {string | null} */
  read() {
    try {
      this.lastStored = sessionStorage.getItem(this.key) ?? localStorage.getItem(this.key);
      return this.lastStored;
    } catch {
      // A sandboxed frame has no storage.
      return null;
    }
  }

  /** @param {Keep} keep */
  keep(keep) {
    this.latest = keep;
    this.status = null;
    this.generation = undefined;
    this.isSparing &&= !keep.isUnsaved;
    if (this.write() === "nowhere") this.send({ type: "keepRefused" });
  }

  /** @param {Status} status */
  follow(status) {
    this.status = status;
    this.generation = status.generation ?? this.generation;
  }

  wouldLoseWork() {
    const isUnsaved = this.status?.hasUnsavedWork ?? this.latest?.isUnsaved;
    const isBehind = this.status !== null && this.status.generation === undefined;
    return isUnsaved && (isBehind || this.write() !== "lastingly");
  }

  /** @returns {"nowhere" | "in the tab" | "lastingly"} Where the world now is. */
  write() {
    if (!this.latest || this.isSparing) return "in the tab";
    const { hasWorld, isUnsaved } = this.latest;
    const text = this.latest.text + (this.generation ? `&generation=${this.generation}` : "");
    try {
      // If there is no room, no world is better than an old one.
      sessionStorage.removeItem(this.key);
      sessionStorage.setItem(this.key, text);
      const lasting = localStorage.getItem(this.key);
      const mayWrite = lasting === null ? isUnsaved : lasting === this.lastStored;
      if (!mayWrite || location.hash.includes("world")) return "in the tab";
      localStorage.removeItem(this.key);
      if (!hasWorld) return "in the tab";
      localStorage.setItem(this.key, text);
      this.lastStored = text;
      return "lastingly";
    } catch {
      return "nowhere";
    }
  }
}
