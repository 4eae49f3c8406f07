// What passes between the document and the worker. `src/messages.rs` says what each part means.

type Pixel = [number, number];
type Field = [Pixel, Pixel] | undefined;
type Mishap = "memory" | "stopped" | "fault";

interface Surface {
  size: Pixel;
  density: number;
  isForFingers: boolean;
}

interface Visit {
  address: string;
  fragment: string;
  kept: string | null;
  isFrench: boolean;
  surface: Surface;
  memory: number | undefined;
  salt: number;
  mishap: Mishap | null;
}

type PageEvent =
  | { type: "resized"; surface: Surface }
  | { type: "key"; key: string; shift: boolean; ctrl: boolean }
  | { type: "typed" | "pasted"; text: string }
  | { type: "moved"; place: Pixel | null }
  | { type: "pressed"; isMainButton: boolean }
  | { type: "turned"; isUp: boolean }
  | { type: "touched"; places: Pixel[]; time: number }
  | { type: "released" | "touchCancelled" | "leftWholeScreen" | "copyRefused" | "keepRefused" }
  | { type: "clipboardRead"; text: string | null }
  | { type: "file"; name: string; bytes: Uint8Array<ArrayBuffer> }
  | { type: "unreadableFile"; name: string }
  | { type: "link"; fragment: string };

type Send = (event: PageEvent) => void;

interface Keep {
  type: "keep";
  text: string;
  hasWorld: boolean;
  isUnsaved: boolean;
}

type Order =
  | { type: "copy"; text: string }
  | { type: "readClipboard" }
  | { type: "pickFile" }
  | { type: "download"; name: string; bytes: Uint8Array<ArrayBuffer> }
  | { type: "type"; field: Field }
  | Keep;

interface Status {
  size: Pixel;
  title: string;
  isFrench: boolean;
  generation: string | undefined;
  cursor: string;
  hasUnsavedWork: boolean;
  wantsWholeScreen: boolean;
}

interface Frame {
  type: "frame";
  pixels: ArrayBuffer;
  status: Status;
}

type ToWorker =
  | { type: "start"; program: ArrayBuffer; visit: Visit }
  | { type: "event"; event: PageEvent }
  | { type: "spareBuffer"; buffer: ArrayBuffer };

type FromWorker = Order | Frame | { type: "alive" } | { type: "failed"; mishap: Mishap };
