// Starts the worker, carries out its orders, and starts another if it fails or is stopped.

/** In milliseconds. After three with no word from the worker, the user is offered to stop it. */
const BETWEEN_ROLL_CALLS = 700;
const MISSED_ROLL_CALLS = 3;

class Host {
  constructor() {
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {PageEvent[]} What came while there was no worker. */
    this.waiting = [];
    /** @type {Frame[]} */
    this.frames = [];
    this.missedRollCalls = 0;
    this.failedStarts = 0;

    /** @type {Send} */
    const send = (event) => (this.worker ? this.post({ type: "event", event }) : void this.waiting.push(event));
    const asked = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
    this.isFrench = asked.find((language) => language === "fr" || language === "en") === "fr";
    this.notice = new Notice(this.isFrench);
    this.store = new Store(send);
    this.canvas = new Canvas(send);
    this.keyboard = new Keyboard(send);
    this.transfer = new Transfer(send);
    listenToPointers(this.canvas.element, send, (place) => this.keyboard.raiseIfOnField(place));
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
    this.missedRollCalls = 0;
    const visit = {
      address: location.href.split("#")[0],
      fragment: location.hash.slice(1),
      kept,
      isFrench: this.isFrench,
      surface: this.canvas.surface(),
      memory: /** @type {Navigator & { deviceMemory?: number }} */ (navigator).deviceMemory,
      salt,
      mishap,
    };
    this.post({ type: "start", program, visit }, [program]);
    this.waiting.splice(0).forEach((event) => this.post({ type: "event", event }));
  }

  /** @param {Mishap} mishap */
  restart(mishap) {
    this.worker?.terminate();
    this.worker = null;
    this.frames = [];
    this.failedStarts += 1;
    if (this.failedStarts > 2) return this.notice.show("cannotStart");
    // The generation is left out, since going there may be what failed. The second try leaves out the world.
    const kept = this.failedStarts > 1 ? "" : (this.store.latest?.text ?? this.store.read());
    this.start(kept, mishap).catch(() => this.notice.show("cannotStart"));
  }

  callRoll() {
    const hasStarted = this.worker && this.store.latest;
    if (!hasStarted || document.hidden) return;
    this.missedRollCalls += 1;
    if (this.missedRollCalls === MISSED_ROLL_CALLS) this.notice.show("busy", () => this.restart("stopped"));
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
        this.failedStarts = 0;
        this.store.generation = message.status.generation ?? this.store.generation;
        this.keyboard.follow(message.status.field);
        if (this.frames.push(message) === 1) requestAnimationFrame(() => this.showFrame());
        break;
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
