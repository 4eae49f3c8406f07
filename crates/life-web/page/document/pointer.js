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
  /** A hand that holds a pen also rests on the screen. */
  let isPenDown = false;
  const sendFingers = (/** @type {Event} */ { timeStamp }) =>
    send({ type: "touched", places: [...fingers.values()], time: timeStamp >>> 0 });
  const dropFingers = () => {
    fingers.clear();
    send({ type: "touchCancelled" });
  };
  /** @type {(event: MouseEvent) => Pixel} */
  const place = (event) => [
    Math.floor(event.clientX * devicePixelRatio),
    Math.floor(event.clientY * devicePixelRatio),
  ];

  canvas.addEventListener("pointerdown", (event) => {
    // The text field keeps the keyboard, and a frame takes it from the page around it.
    event.preventDefault();
    if (!document.hasFocus()) focus();
    if (event.pointerType === "touch") {
      if (isPenDown) return;
      fingers.set(event.pointerId, place(event));
      return sendFingers(event);
    }
    if (fingers.size > 0) dropFingers();
    isPenDown = event.pointerType === "pen";
    send({ type: "moved", place: place(event) });
    send({ type: "pressed", isMainButton: event.button === 0 });
    canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") return send({ type: "moved", place: place(event) });
    if (!fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, place(event));
    sendFingers(event);
  });

  canvas.addEventListener("pointerup", (event) => {
    if (event.pointerType !== "touch") {
      isPenDown = false;
      send({ type: "released" });
    } else if (fingers.delete(event.pointerId)) {
      sendFingers(event);
    }
    tapped(place(event));
  });

  canvas.addEventListener("pointercancel", ({ pointerId, pointerType }) => {
    if (pointerType === "touch" && !fingers.has(pointerId)) return;
    isPenDown = false;
    dropFingers();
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
    // Until a frame is clicked, the wheel is for the page around it.
    if (self !== top && !document.hasFocus()) return;
    event.preventDefault();
    travel += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(travel) < (event.ctrlKey ? PINCH_NOTCH : NOTCH)) return;
    send({ type: "moved", place: place(event) });
    send({ type: "turned", isUp: travel < 0 });
    travel = 0;
  };
  canvas.addEventListener("wheel", turned, { passive: false });
}
