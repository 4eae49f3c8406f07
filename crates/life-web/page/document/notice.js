// What the document says for itself, when the program cannot.
/* exported Notice */

/** Each in English, then in French. */
const NOTICES = {
  loading: ["Loading…", "Chargement…"],
  busy: ["This is taking a while…", "Ce calcul prend du temps…"],
  stop: ["Stop", "Arrêter"],
  noMemory: [
    "The browser has no memory left for this page. Close other tabs, then reload it.",
    "Le navigateur n'a plus de mémoire pour cette page. Fermez d'autres onglets, puis rechargez-la.",
  ],
  cannotStart: [
    "The Game of Life cannot start in this browser. It needs Chrome or Edge 96, Firefox 113 or Safari 16.4, or a later one, with WebAssembly allowed.",
    "Le jeu de la vie ne peut pas démarrer dans ce navigateur. Il lui faut Chrome ou Edge 96, Firefox 113 ou Safari 16.4, ou une version plus récente, avec WebAssembly autorisé.",
  ],
};

class Notice {
  /** @param {boolean} isFrench */
  constructor(isFrench) {
    this.isFrench = isFrench;
    this.box = /** @type {HTMLElement} */ (document.getElementById("notice"));
    this.text = /** @type {HTMLElement} */ (this.box.querySelector("p"));
    this.button = /** @type {HTMLElement} */ (this.box.querySelector("button"));
  }

  /**
   * @param {keyof typeof NOTICES} name
   * @param {(() => void) | null} stop What its button does, if it has one.
   */
  show(name, stop = null) {
    const language = Number(this.isFrench);
    this.text.textContent = NOTICES[name][language];
    this.button.textContent = NOTICES.stop[language];
    this.button.onclick = stop;
    this.button.hidden = stop === null;
    this.box.hidden = false;
  }

  hide() {
    if (!this.box.hidden) this.box.hidden = true;
  }
}
