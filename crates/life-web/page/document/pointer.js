// The mouse, the wheel, pens and fingers.
/* exported listenToPointers */

/** The travel that counts as a notch of the wheel. A touchpad reports much less at a time. */
const NOTCH = 50;
/** A pinch on a touchpad comes as the wheel with Ctrl, and travels less still. */
const PINCH_NOTCH = 15;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 * @param {(place: Pixel) => void} tapped
 */
function listenToPointers(canvas, send, tapped) {
  /** @type {Map<number, Pixel>} */
  const fingers = new Map();
  const sendFingers = () => send({ type: "touched", places: [...fingers.values()] });
  /** @type {(event: MouseEvent) => Pixel} */
  const place = (event) => [Math.floor(event.clientX * devicePixelRatio), Math.floor(event.clientY * devicePixelRatio)];

  canvas.addEventListener("pointerdown", (event) => {
    // The text field keeps the keyboard, and a frame takes it from the page around it.
    event.preventDefault();
    if (!document.hasFocus()) focus();
    if (event.pointerType === "touch") {
      fingers.set(event.pointerId, place(event));
      return sendFingers();
    }
    send({ type: "moved", place: place(event) });
    send({ type: "pressed", isMainButton: event.button === 0 });
    canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") return send({ type: "moved", place: place(event) });
    if (!fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, place(event));
    sendFingers();
  });

  canvas.addEventListener("pointerup", (event) => {
    if (event.pointerType !== "touch") return send({ type: "released" });
    if (fingers.delete(event.pointerId)) sendFingers();
    tapped(place(event));
  });

  canvas.addEventListener("pointercancel", () => {
    fingers.clear();
    send({ type: "touchCancelled" });
  });

  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") send({ type: "moved", place: null });
  });

  // The right button moves the view, and a tap must not take the keyboard from the text field.
  for (const type of ["contextmenu", "mousedown", "touchend"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }

  let travel = 0;
  const turned = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    travel += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(travel) < (event.ctrlKey ? PINCH_NOTCH : NOTCH)) return;
    send({ type: "moved", place: place(event) });
    send({ type: "turned", isUp: travel < 0 });
    travel = 0;
  };
  canvas.addEventListener("wheel", turned, { passive: false });
}
