// The worker's loop: it gives the page's tasks their turns, and paints when the document has room.
/* exported notePanic */

/** In milliseconds, like those after it. Input waits no longer than this and a turn. */
const SLICE = 4;
const LONG_WORK = 20;
/** Tooltips and other things that no task rings for are noticed this soon. */
const LONGEST_SLEEP = 100;
/** Once nothing has happened for a while, sleeps are longer. */
const A_WHILE = 2000;
const IDLE_SLEEP = 900;
const BETWEEN_SIGNS_OF_LIFE = 300;

/** @type {wasm_bindgen.WasmPage | null} */
let page = null;
/** @type {WebAssembly.Memory} */
let memory;
let hasPanicked = false;
/** One is painted into while the other is shown. */
const spareBuffers = [new ArrayBuffer(0), new ArrayBuffer(0)];
let workingTime = 0;
let paintingTime = 0;
let lastSignOfLife = 0;
let lastMessage = 0;

// Unlike a timer, a message comes with no delay.
const bell = new MessageChannel();
let isRinging = false;
let timer = 0;

/** @param {string} message */
function notePanic(message) {
  hasPanicked = true;
  console.error(message);
}

/**
 * @param {FromWorker} message
 * @param {Transferable[]} handedOver
 */
function tell(message, handedOver = []) {
  lastSignOfLife = performance.now();
  postMessage(message, handedOver);
}

/**
 * After an exception, WebAssembly's memory cannot be trusted. The document starts another worker.
 * @param {() => void} work
 */
function guarded(work) {
  try {
    work();
  } catch (error) {
    console.error(error);
    page = null;
    const isTrap = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    tell({ type: "failed", mishap: isTrap && !hasPanicked ? "memory" : "fault" });
  }
}

/** @param {number} delay */
function workIn(delay) {
  clearTimeout(timer);
  if (delay > 0) {
    timer = setTimeout(() => guarded(work), Math.ceil(delay));
  } else if (!isRinging) {
    isRinging = true;
    bell.port2.postMessage(null);
  }
}

function work() {
  if (!page) return;
  // On a huge grid even one turn is long, and an answer must not wait for another.
  if (workingTime > LONG_WORK) paint(page);

  const began = performance.now();
  // However slow a frame is to paint, the world gets a third of the time.
  const end = began + Math.max(SLICE, paintingTime / 2);
  let due;
  do {
    due = page.tick(performance.now());
  } while (due <= performance.now() && performance.now() < end);
  workingTime = performance.now() - began;

  page.orders().forEach((order) => tell(order));
  paint(page);
  if (performance.now() > lastSignOfLife + BETWEEN_SIGNS_OF_LIFE) tell({ type: "alive" });
  const isIdle = performance.now() > lastMessage + A_WHILE;
  workIn(Math.min(due - performance.now(), isIdle ? IDLE_SLEEP : LONGEST_SLEEP));
}

/** @param {wasm_bindgen.WasmPage} page */
function paint(page) {
  const began = performance.now();
  const address = spareBuffers.length > 0 ? page.paint() : 0;
  paintingTime = performance.now() - began;
  if (address === 0) return;
  const status = page.status();
  const length = 4 * status.size[0] * status.size[1];
  const spare = spareBuffers.pop();
  const pixels = spare?.byteLength === length ? spare : new ArrayBuffer(length);
  new Uint8Array(pixels).set(new Uint8Array(memory.buffer, address, length));
  tell({ type: "frame", pixels, status }, [pixels]);
}

/** @param {ToWorker} message */
function receive(message) {
  lastMessage = performance.now();
  if (message.type === "start") {
    memory = wasm_bindgen.initSync({ module: message.program }).memory;
    page = new wasm_bindgen.WasmPage(message.visit);
  } else if (message.type === "spareBuffer") {
    spareBuffers.push(message.buffer);
  } else if (page) {
    page.handle(message.event, performance.now());
    // At once, while the browser still counts it as the user's doing.
    page.orders().forEach((order) => tell(order));
  }
  workIn(0);
}

onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => guarded(() => receive(data));
bell.port1.onmessage = () => {
  isRinging = false;
  guarded(work);
};
