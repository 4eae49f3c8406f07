// The canvas: its size in the screen's own pixels, and the frames that go on it.
/* exported Canvas */

class Canvas {
  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    this.element = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    this.context = /** @type {CanvasRenderingContext2D} */ (this.element.getContext("2d", { alpha: false }));
    this.noMouse = matchMedia("(pointer: coarse)");
    this.wantsWholeScreen = false;

    const resized = () => send({ type: "resized", surface: this.surface() });
    addEventListener("resize", resized);
    visualViewport?.addEventListener("resize", resized);
    this.noMouse.addEventListener("change", resized);
    this.followDensity(resized);
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) send({ type: "leftWholeScreen" });
    });
  }

  /**
   * A window that is dragged to another screen keeps its size.
   * @param {() => void} changed
   */
  followDensity(changed) {
    const listener = () => {
      changed();
      this.followDensity(changed);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", listener, { once: true });
  }

  /** @returns {Surface} */
  surface() {
    // The visual viewport leaves out a phone's keyboard.
    const height = visualViewport
      ? Math.min(visualViewport.height * visualViewport.scale, innerHeight)
      : innerHeight;
    const pixels = (/** @type {number} */ length) => Math.min(Math.round(length * devicePixelRatio), 16384);
    return {
      size: [pixels(innerWidth), pixels(height)],
      density: devicePixelRatio,
      isForFingers: this.noMouse.matches,
    };
  }

  /** @param {Frame} frame */
  show({ pixels, status }) {
    const [width, height] = status.size;
    const { element } = this;
    if (element.width !== width || element.height !== height) {
      element.width = width;
      element.height = height;
    }
    // One pixel of the frame to one of the screen, so that nothing is blurred.
    element.style.width = `${width / devicePixelRatio}px`;
    element.style.height = `${height / devicePixelRatio}px`;
    element.style.cursor = status.cursor;
    this.context.putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0);
    if (status.wantsWholeScreen !== this.wantsWholeScreen) this.fillScreen(status.wantsWholeScreen);
  }

  /** @param {boolean} fills */
  fillScreen(fills) {
    this.wantsWholeScreen = fills;
    // Where the browser refuses, the projector mode keeps the room that it has.
    if (fills && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    if (!fills && document.fullscreenElement) document.exitFullscreen();
  }
}
