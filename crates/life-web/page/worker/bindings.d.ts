// What `src/bindings.rs` becomes, in the script that wasm-bindgen writes and the worker begins with.

declare namespace wasm_bindgen {
  function initSync(source: { module: ArrayBuffer }): { memory: WebAssembly.Memory };

  class WasmPage {
    constructor(visit: Visit);
    handle(event: PageEvent, now: number): void;
    tick(now: number): number;
    orders(): Order[];
    paint(): number;
    status(): Status;
  }
}
