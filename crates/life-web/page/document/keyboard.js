// The keys, and the hidden text area that brings up a phone's keyboard.
//
// Such a keyboard, like a dead key, does not say which key was pressed: it rewrites the text. So
// each change to the area is sent as the Backspaces and the letters that would make it.
/* exported Keyboard */

/** Ctrl with any other letter is the browser's. Ctrl+V comes as a paste. */
const OWN_SHORTCUTS = "acekopsuxyz";
const OWN_KEYS = /^(Enter|Escape|Backspace|Delete|Tab|Page(Up|Down)|Home|End|Arrow.+|F1|F9)$/;
/** The area is never empty, or Backspace would change nothing. Keyboards would tidy real spaces away. */
const PAD = "\u200b";
const PADDING = PAD.repeat(2);

class Keyboard {
  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    this.area = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
    this.text = "";
    /** @type {Field} */
    this.field = undefined;
    document.addEventListener("keydown", (event) => this.press(event));
    this.area.addEventListener("input", () => this.sendChange());
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.isComposing || event.target instanceof HTMLButtonElement) return;
    const meaning = this.meaning(event);
    if (!meaning) return;
    event.preventDefault();
    this.send(meaning);
    if (event.target === this.area) this.startAfresh();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {PageEvent | null} Nothing for a key that is left to the browser or to the area.
   */
  meaning({ key, shiftKey: shift, ctrlKey, metaKey, altKey, target }) {
    // Windows reports AltGr as Ctrl with Alt.
    const ctrl = (ctrlKey && !altKey) || metaKey;
    const isCharacter = [...key].length === 1;
    if (isCharacter && ctrl) {
      const letter = key.toLowerCase();
      if (shift) return letter === "z" ? { type: "key", key: "y", shift: false, ctrl } : null;
      return OWN_SHORTCUTS.includes(letter) ? { type: "key", key: letter, shift, ctrl } : null;
    }
    if (target === this.area && !ctrl && (isCharacter || key === "Backspace")) return null;
    // With Alt, a sign is typed, but a letter opens the browser's menus.
    if (isCharacter) return altKey && /[a-z0-9]/i.test(key) ? null : { type: "typed", text: key };
    // Shift+Tab is the way out of a frame.
    const isTheBrowsers =
      altKey || (key === "Tab" && (ctrl || (shift && !this.field))) || (ctrl && key.startsWith("Page"));
    return OWN_KEYS.test(key) && !isTheBrowsers ? { type: "key", key, shift, ctrl } : null;
  }

  sendChange() {
    const [before, after] = [this.text, this.area.value].map((text) => [...text.replaceAll(PAD, "")]);
    const firstChange = before.findIndex((character, index) => character !== after[index]);
    const same = firstChange < 0 ? before.length : firstChange;
    // Deleting the padding deletes what the field held before.
    const hasLostPadding = !this.area.value.startsWith(PADDING);
    const deletions =
      before.length - same + Number(hasLostPadding && after.length === 0 && before.length === 0);
    for (let count = 0; count < deletions; count++)
      this.send({ type: "key", key: "Backspace", shift: false, ctrl: false });
    this.send({ type: "typed", text: after.slice(same).join("") });
    this.text = this.area.value;
    if (hasLostPadding) this.startAfresh();
  }

  startAfresh() {
    this.text = this.area.value = PADDING;
  }

  /** @param {Field} field The program's text field that has the keyboard. */
  follow(field) {
    const hadField = this.field !== undefined;
    this.field = field;
    if (field && !hadField) this.raise();
    if (!field && hadField) this.area.blur();
  }

  /** @param {Pixel} place */
  noteTap([x, y]) {
    if (!this.field) return;
    // The tap may move the cursor, or go to another field.
    this.startAfresh();
    const [[left, top], [right, bottom]] = this.field;
    const slack = 12 * devicePixelRatio;
    if (x < left - slack || x > right + slack || y < top - slack || y > bottom + slack) return;
    // The user may have put the keyboard away, and some phones raise it only within a tap.
    this.area.blur();
    this.raise();
  }

  raise() {
    this.startAfresh();
    this.area.focus({ preventScroll: true });
  }
}
