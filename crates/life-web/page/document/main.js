// Starts the worker, carries out its orders, and starts another if it fails or is stopped.

/** In milliseconds. After three with no word from the worker, the user is offered to stop it. */
const BETWEEN_ROLL_CALLS = 700;
const MISSED_ROLL_CALLS = 3;
/** @type {PageEvent["type"][]} A failure after one of these is no failure to start. */
const DELIBERATE = ["key", "typed", "pressed", "touched", "pasted", "file"];

class Host {
  constructor() {
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {PageEvent[]} What came while there was no worker. */
    this.waiting = [];
    /** @type {Frame[]} */
    this.frames = [];
    /** @type {number | null} None are made until the worker has first spoken. */
    this.missedRollCalls = null;
    /** Since the user last pressed anything. */
    this.failures = 0;

    /** @type {Send} */
    const send = (event) => this.send(event);
    const asked = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
    this.isFrench = asked.find((language) => language === "fr" || language === "en") === "fr";
    this.notice = new Notice(this.isFrench);
    this.store = new Store(send);
    this.canvas = new Canvas(send);
    this.keyboard = new Keyboard(send);
    this.transfer = new Transfer(send);
    listenToPointers(this.canvas.element, send, (place) => this.keyboard.noteTap(place));
    addEventListener("hashchange", () => send({ type: "link", fragment: location.hash.slice(1) }));
    setInterval(() => this.callRoll(), BETWEEN_ROLL_CALLS);
  }

  /**
   * @param {string | null} kept
   * @param {Mishap | null} mishap
   */
  async start(kept, mishap) {
    this.notice.show("loading");
    const [salt] = crypto.getRandomValues(new Uint32Array(1));
    const program = await unpackProgram();
    const script = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
    const worker = new Worker(script);
    worker.onmessage = ({ data }) => worker === this.worker && this.receive(data);
    worker.onerror = () => worker === this.worker && this.restart("fault");
    this.worker = worker;
    const visit = {
      address: location.href.split("#")[0],
      fragment: location.hash.slice(1),
      kept,
      isFrench: this.isFrench,
      surface: this.canvas.surface(),
      memory: DEVICE_MEMORY,
      salt,
      mishap,
    };
    this.post({ type: "start", program, visit }, [program]);
    this.waiting.splice(0).forEach((event) => this.send(event));
  }

  /** @param {Mishap} mishap */
  restart(mishap) {
    this.worker?.terminate();
    this.worker = null;
    this.frames = [];
    this.missedRollCalls = null;
    this.keyboard.follow(undefined);
    this.failures += 1;
    if (this.failures > 2) return this.notice.show(mishap === "memory" ? "noMemory" : "cannotStart");
    // The generation is left out, since going there may be what failed. The second try leaves out the world.
    this.store.isSparing ||= this.failures > 1;
    const kept = this.failures > 1 ? "" : (this.store.latest?.text ?? this.store.read());
    this.start(kept, mishap).catch(() => this.notice.show("cannotStart"));
  }

  callRoll() {
    if (this.missedRollCalls === null || document.hidden) return;
    this.missedRollCalls += 1;
    if (this.missedRollCalls === MISSED_ROLL_CALLS) this.notice.show("busy", () => this.restart("stopped"));
  }

  /** @param {PageEvent} event */
  send(event) {
    if (!this.worker) return void this.waiting.push(event);
    const isRunning = this.missedRollCalls !== null;
    if (isRunning && DELIBERATE.includes(event.type)) this.failures = 0;
    this.post({ type: "event", event }, event.type === "file" ? [event.bytes.buffer] : []);
  }

  /**
   * @param {ToWorker} message
   * @param {Transferable[]} handedOver
   */
  post(message, handedOver = []) {
    this.worker?.postMessage(message, handedOver);
  }

  /** @param {FromWorker} message */
  receive(message) {
    this.missedRollCalls = 0;
    this.notice.hide();
    switch (message.type) {
      case "frame":
        this.store.follow(message.status);
        if (this.frames.push(message) === 1) requestAnimationFrame(() => this.showFrame());
        break;
      case "type":
        return this.keyboard.follow(message.field);
      case "keep":
        return this.store.keep(message);
      case "copy":
        return void this.transfer.copy(message.text);
      case "readClipboard":
        return void this.transfer.readClipboard();
      case "pickFile":
        return this.transfer.picker.click();
      case "download":
        return this.transfer.download(message.name, message.bytes);
      case "failed":
        return this.restart(message.mishap);
      case "alive":
    }
  }

  showFrame() {
    const frame = this.frames.shift();
    if (!frame) return;
    this.canvas.show(frame);
    this.post({ type: "spareBuffer", buffer: frame.pixels }, [frame.pixels]);
    if (this.frames.length > 0) requestAnimationFrame(() => this.showFrame());

    const { title, isFrench } = frame.status;
    if (document.title !== title) document.title = this.canvas.element.ariaLabel = title;
    const lang = isFrench ? "fr" : "en";
    if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
    this.notice.isFrench = isFrench;
  }
}

/** @param {string} id */
function embedded(id) {
  return document.getElementById(id)?.textContent ?? "";
}

/** @returns {Promise<ArrayBuffer>} */
function unpackProgram() {
  const packed = atob(embedded("program"));
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

const host = new Host();
host.start(host.store.read(), null).catch(() => host.notice.show("cannotStart"));
