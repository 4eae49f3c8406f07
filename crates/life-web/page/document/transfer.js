// What comes in and goes out: files, downloads and the clipboard.
/* exported Transfer */

/** In GiB, if the browser tells. */
const DEVICE_MEMORY = /** @type {Navigator & { deviceMemory?: number }} */ (navigator).deviceMemory;
/** A phone's picker offers videos too, and reading one would end the tab. */
const MAX_FILE_BYTES = Math.min(DEVICE_MEMORY ?? 4, 8) * 32 * 1024 * 1024;
/** In milliseconds. A download has begun by then. */
const TIME_TO_DOWNLOAD = 60_000;

class Transfer {
  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    this.picker = /** @type {HTMLInputElement} */ (document.querySelector("input"));
    this.picker.addEventListener("change", () => {
      this.open(this.picker.files?.[0]);
      // Or picking the same file again would be no change.
      this.picker.value = "";
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => this.take(event, event.dataTransfer));
    document.addEventListener("paste", (event) => this.take(event, event.clipboardData));
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  take(event, data) {
    event.preventDefault();
    const file = data?.files[0];
    const text = data?.getData("text/plain") ?? "";
    // A spreadsheet copies a picture of its cells with their text, and a file manager a name with its file.
    if (file && !(text && file.type.startsWith("image/"))) this.open(file);
    else this.send({ type: "pasted", text });
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (!file) return;
    const { name } = file;
    const buffer = file.size > MAX_FILE_BYTES ? null : await file.arrayBuffer().catch(() => null);
    this.send(
      buffer ? { type: "file", name, bytes: new Uint8Array(buffer) } : { type: "unreadableFile", name },
    );
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_DOWNLOAD);
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A site without HTTPS, or another site's frame, has only the older way.
      const fill = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      };
      document.addEventListener("copy", fill);
      if (!document.execCommand("copy")) this.send({ type: "copyRefused" });
      document.removeEventListener("copy", fill);
    }
  }

  async readClipboard() {
    try {
      this.send({ type: "clipboardRead", text: await navigator.clipboard.readText() });
    } catch {
      this.send({ type: "clipboardRead", text: null });
    }
  }
}
