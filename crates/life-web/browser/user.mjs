// Someone who uses the page in headless Chromium, and finds its controls by their names.
//
// LIFE_PAGE is the built page, LIFE the native program, and CHROMIUM the browser, if they are not
// in their usual places.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const target = resolve(import.meta.dirname, "../../..", process.env.CARGO_TARGET_DIR ?? "target");
export const PAGE = resolve(process.env.LIFE_PAGE ?? join(target, "web/life.html"));
export const FROM_DISK = pathToFileURL(PAGE).href;
const LIFE = process.env.LIFE ?? join(target, "release/life");

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

/** In milliseconds. It only ends a wait that has failed. */
const PATIENCE = 60_000;

export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** Returns the first answer that is not falsy. */
export async function until(question, what) {
  for (const end = Date.now() + PATIENCE; ; await sleep(25)) {
    const answer = await question();
    if (answer) return answer;
    if (Date.now() > end) assert.fail(`waited in vain for ${await what()}`);
  }
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, "there is no chromium on PATH: install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** What the native program prints. */
export function life(args, input = "") {
  return execFileSync(LIFE, [...args, "--lang", "en"], { input, maxBuffer: 1 << 30 });
}

/** The fragment of a link to a pattern file. */
export function fragment(file, lang = "en") {
  return `#lang=${lang}&world=${gzipSync(file).toString("base64url")}`;
}

/** A static host on this machine, with the page and any other documents. */
export async function serve(documents = {}) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html");
    response.end(documents[request.url] ?? readFileSync(PAGE));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { origin: `http://127.0.0.1:${server.address().port}`, asked, close: () => server.close() };
}

export class User {
  /** In a browser profile of their own. */
  static async arrive(browser, device, address = FROM_DISK) {
    const permissions = ["clipboard-read", "clipboard-write"];
    return User.openTab(
      await browser.newContext({ locale: "en-GB", permissions, ...device }),
      device,
      address,
    );
  }

  static async openTab(context, device, address) {
    const user = Object.assign(new User(), {
      context,
      device,
      tab: await context.newPage(),
      errors: [],
      requests: [],
    });
    user.frame = user.tab.mainFrame();
    user.tab.on("pageerror", (error) => user.errors.push(error.message));
    user.tab.on("console", (line) => line.type() === "error" && user.errors.push(line.text()));
    user.tab.on("request", (request) => user.requests.push(request.url()));
    user.devtools = await context.newCDPSession(user.tab);
    await user.tab.goto(address);
    user.frame = user.tab.frames().at(-1);
    await user.reaches(/ration \d/);
    return user;
  }

  get density() {
    return this.device.deviceScaleFactor ?? 1;
  }

  async reload() {
    await this.tab.reload();
    this.frame = this.tab.frames().at(-1);
    await this.reaches(/ration \d/);
  }

  /** Waits for the title, which gives the generation and the population. */
  reaches(title) {
    return until(
      async () => (await this.frame.title()).match(title),
      async () => `${title}, at "${await this.frame.title()}" ${this.errors}`,
    );
  }

  /** Each with its place in CSS pixels. */
  async controls() {
    const worker = this.tab.workers().at(-1);
    // The worker may be ending or starting.
    const rows = (await worker?.evaluate("page?.controls()").catch(() => null)) ?? [];
    return rows.map(([name, start, end, isEnabled]) => {
      const [left, top, right, bottom] = [...start, ...end].map((at) => at / this.density);
      return { name, isEnabled, left, top, right, bottom, x: (left + right) / 2, y: (top + bottom) / 2 };
    });
  }

  /** Waits for a control or a text. */
  sees(name) {
    const matches = (control) => (name instanceof RegExp ? name.test(control.name) : name === control.name);
    return until(
      async () => (await this.controls()).findLast(matches),
      async () => `${name}, among ${(await this.controls()).map((control) => control.name).join(" | ")}`,
    );
  }

  async press(...names) {
    for (const name of names) {
      const { x, y, isEnabled } = await this.sees(name);
      assert(isEnabled, `${name} is greyed`);
      await this.pressAt(x, y);
    }
  }

  async pressAt(x, y) {
    await (this.device.hasTouch ? this.tab.touchscreen.tap(x, y) : this.tab.mouse.click(x, y));
    await this.settle();
  }

  /** Until the worker has had all that was sent to it, and its answer is on screen. */
  async settle() {
    const twoFrames = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))";
    await this.frame.evaluate(twoFrames);
    await this.controls();
    await this.frame.evaluate(twoFrames);
  }

  /** Each finger goes from one place to another, and they land one after the other. */
  async swipe(...fingers) {
    const STEPS = 8;
    const at = (step) =>
      fingers.map(([[x, y], [toX, toY]], id) => ({
        id,
        x: x + ((toX - x) * step) / STEPS,
        y: y + ((toY - y) * step) / STEPS,
      }));
    const touch = (type, touchPoints) =>
      this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (let count = 1; count <= fingers.length; count++) await touch("touchStart", at(0).slice(0, count));
    for (let step = 1; step <= STEPS; step++) await touch("touchMove", at(step));
    await touch("touchEnd", []);
    await this.settle();
  }

  async type(keys) {
    await this.tab.keyboard.type(keys);
    await this.settle();
  }

  /** Returns the name and the bytes of what `action` downloads. */
  async download(action) {
    const [download] = await Promise.all([
      this.tab.waitForEvent("download", { timeout: PATIENCE }),
      action(),
    ]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** The world on screen, as a file of this name. */
  async save(name = "world.rle") {
    await this.tab.keyboard.press("Control+s");
    return (await this.download(() => this.type(`${name}\n`))).bytes;
  }

  async pick(name, bytes, action = () => this.tab.keyboard.press("Control+o")) {
    const [picker] = await Promise.all([this.tab.waitForEvent("filechooser"), action()]);
    await picker.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  }

  clipboard() {
    return this.frame.evaluate("navigator.clipboard.readText()");
  }

  async paste(text) {
    await this.frame.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.tab.keyboard.press("Control+v");
    await this.settle();
  }

  /** The page has complained of nothing, and asked for nothing but itself. */
  async leave() {
    await this.context.close();
    assert.deepEqual(this.errors, []);
    const own = (address) => address.startsWith("blob:") || /\.html(#|$)/.test(address);
    assert.deepEqual(
      this.requests.filter((address) => !own(address)),
      [],
    );
  }
}
