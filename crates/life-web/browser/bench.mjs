// Measures the built page in headless Chromium at 1280x720, and checks each result.
//
// Its argument is Golly's Patterns folder, if that is not in its usual place.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, User, launch, life, sleep } from "./user.mjs";

const GALAXY = join(process.argv[2] ?? "/usr/share/golly/Patterns", "HashLife/metapixel-galaxy.mc.gz");
/** This soup has not settled by then, so no cycle is skipped. */
const SOUP = ["--random", "0.5", "--seed", "1", "--size", "1024x1024"];
const GENERATIONS = 6000;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const report = (measure, figure, target) => console.log(`| ${measure} | ${figure} | ${target} |`);

async function repeat(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure());
  return results;
}

/** With `nextFrame()` in the document, which gives each frame as it is shown. */
async function open(browser, name, file) {
  const user = await User.arrive(browser, DESKTOP);
  await user.pick(name, file);
  await user.reaches(/generation 0,/);
  await user.tab.evaluate(() => {
    const context = document.querySelector("canvas").getContext("2d");
    const put = context.putImageData.bind(context);
    let waiting = [];
    window.nextFrame = () => new Promise((shown) => waiting.push(shown));
    context.putImageData = (frame, x, y) => {
      put(frame, x, y);
      const corner = frame.data[0];
      waiting.forEach((shown) => shown({ corner }));
      waiting = [];
    };
    window.press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  return user;
}

/** For a second, in which the pointer moves at each refresh of the screen. */
function framesShown(user) {
  return user.tab.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    let [isOver, refreshes, frames] = [false, 0, 0];
    const move = () => {
      canvas.dispatchEvent(
        new PointerEvent("pointermove", { clientX: 300 + 130 * (refreshes++ % 4), clientY: 300 }),
      );
      if (!isOver) requestAnimationFrame(move);
    };
    move();
    await window.nextFrame();
    const began = performance.now();
    for (; performance.now() - began < 1000; frames++) await window.nextFrame();
    isOver = true;
    return (1000 * frames) / (performance.now() - began);
  });
}

/** Without the screen's limit of 60. */
function paintingTime(user) {
  return user.tab.workers()[0].evaluate(`[0, 1, 2, 3, 4].map((step) => {
    page.handle({ type: "moved", place: [300 + 130 * (step % 2), 200] }, performance.now());
    page.tick(performance.now());
    const began = performance.now();
    return page.paint() ? performance.now() - began : NaN;
  })`);
}

/** From the key that changes the theme to a frame in the other theme. */
function answerTime(user) {
  return user.tab.evaluate(async () => {
    const before = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1).data[0];
    const began = performance.now();
    window.press("z");
    while ((await window.nextFrame()).corner === before);
    return performance.now() - began;
  });
}

async function interaction(user, name) {
  await user.type("[[[");
  const zooms = await repeat(18, async () => {
    const figures = { shown: await framesShown(user), painting: median(await paintingTime(user)) };
    await user.type("]");
    return figures;
  });
  const painting = Math.max(...zooms.map((zoom) => zoom.painting));
  assert(painting > 0, "a frame was not painted");
  report(`${name}, slowest zoom: painted`, `${(1000 / painting).toFixed(0)} frames/s`, 60);
  report(
    "- shown, on a screen of 60",
    `${Math.min(...zooms.map((zoom) => zoom.shown)).toFixed(0)} frames/s`,
    60,
  );

  await user.type(`f${"+".repeat(45)}p`);
  const answers = await repeat(21, () => sleep(150).then(() => answerTime(user)));
  await user.sees("Pause");
  report(
    "- key to frame at full speed",
    `${median(answers).toFixed(0)} ms; slowest of 21, ${Math.max(...answers).toFixed(0)}`,
    "100 ms",
  );
  await user.leave();
}

async function engine(browser) {
  const start = life(["run", ...SOUP, "--to", "mc"]);
  const native = (generations) => {
    const began = performance.now();
    const { population } = JSON.parse(
      life(["run", ...SOUP, "-g", `${generations}`, "--threads", "1", "--json"]),
    );
    return { population, time: performance.now() - began };
  };
  const user = await open(browser, "soup.mc", start);
  const pairs = await repeat(9, async () => {
    await user.type(`g${GENERATIONS}`);
    const inPage = await user.tab.evaluate(async () => {
      const began = performance.now();
      window.press("Enter");
      while (document.title.includes("generation 0,"))
        await window.nextFrame().then(() => new Promise(setTimeout));
      return performance.now() - began;
    });
    const reached = await user.tab.title();
    await user.type("r");
    await sleep(500);
    const { population, time } = native(GENERATIONS);
    assert(reached.endsWith(`generation ${GENERATIONS}, population ${population}`), reached);
    return { inPage, ratio: (time - native(0).time) / inPage };
  });
  const rate = (1024 * 1024 * GENERATIONS) / median(pairs.map((pair) => pair.inPage)) / 1e6;
  const ratio = median(pairs.map((pair) => pair.ratio));
  report(
    "1024x1024 torus",
    `${rate.toFixed(0)} billion cells/s, ${ratio.toFixed(2)} of native on one thread`,
    0.25,
  );
  await user.leave();
}

async function rest(browser) {
  const user = await open(browser, "gun.rle", life(["run", "gun", "--to", "rle"]));
  const devtools = await browser.newBrowserCDPSession();
  const seconds = async () => {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, process) => sum + process.cpuTime, 0);
  };
  await sleep(5000);
  const shares = await repeat(3, async () => {
    const before = await seconds();
    await sleep(10_000);
    return ((await seconds()) - before) / 10;
  });
  report("paused and untouched, all of the browser", `${(100 * median(shares)).toFixed(1)}% of a core`, "2%");
  await user.leave();
}

const browser = await launch();
try {
  console.log(`Chromium ${browser.version()}\n\n| Measure | Page | Target |\n|---|---|---|`);
  await engine(browser);
  const large = await open(browser, "grid.rle", "x = 0, y = 0, rule = B3/S23:T16384,16384\n!");
  await large.type("n");
  await large.reaches(/population \d{9}/);
  await interaction(large, "16384x16384 soup");
  if (existsSync(GALAXY))
    await interaction(await open(browser, "galaxy.mc.gz", readFileSync(GALAXY)), "metapixel-galaxy");
  await rest(browser);
} finally {
  await browser.close();
}
