// The page as a touch phone with a dense screen.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { FROM_DISK, PHONE, User, fragment, launch, life, until } from "./user.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** The white pixels of the canvas above the bars: how many, and the left edge of the leftmost. */
function liveCells(user) {
  return user.tab.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const { data, width } = canvas.getContext("2d").getImageData(0, 150, canvas.width, 1200);
    const columns = [...new Uint32Array(data.buffer)].flatMap((pixel, at) =>
      pixel === 0xffffffff ? [at % width] : [],
    );
    return { count: columns.length, left: columns.reduce((a, b) => Math.min(a, b)) / devicePixelRatio };
  });
}

test("the canvas has the screen's own pixels, upright and on its side", async () => {
  const user = await User.arrive(browser, PHONE);
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await user.tab.setViewportSize({ width, height });
    const measures = () =>
      user.tab.evaluate(() => {
        const canvas = document.querySelector("canvas");
        return [canvas.width, canvas.height, canvas.clientWidth, document.documentElement.scrollWidth].join();
      });
    await until(async () => (await measures()) === [3 * width, 3 * height, width, width].join(), measures);
  }
  await user.leave();
});

test("a glider is drawn with a finger, and runs as the native one does", async () => {
  const user = await User.arrive(browser, PHONE);
  await user.press("Empty world");
  await user.pressAt(190, 190);
  await user.pressAt(214, 214);
  await user.swipe([
    [166, 238],
    [214, 238],
  ]);
  await user.reaches(/generation 0, population 5$/);
  const drawn = await user.download(() => user.press("Menu", "Save…", "Download"));
  assert.match(drawn.bytes.toString(), /bo\$2bo\$3o!/);

  await user.press("Go to generation…", "1000", "OK");
  await user.reaches(/generation 1000,/);
  const later = await user.download(() => user.press("Menu", "Save…", "Download"));
  assert.equal(
    later.bytes.toString(),
    life(["run", "-", "-g", "1000", "--to", "rle"], drawn.bytes).toString(),
  );
  await user.leave();
});

test("two fingers pan and pinch, and draw nothing", async () => {
  const user = await User.arrive(browser, PHONE, FROM_DISK + fragment("x = 2, y = 2\n2o$2o!"));
  const before = await liveCells(user);
  await user.swipe(
    [
      [100, 300],
      [140, 300],
    ],
    [
      [220, 300],
      [260, 300],
    ],
  );
  const panned = await liveCells(user);
  assert(Math.abs(panned.left - before.left - 40) < 3, `${before.left}, then ${panned.left}`);
  assert.equal(panned.count, before.count);

  await user.swipe(
    [
      [180, 250],
      [152, 250],
    ],
    [
      [260, 250],
      [288, 250],
    ],
  );
  const growth = Math.sqrt((await liveCells(user)).count / before.count);
  assert(growth > 1.4 && growth < 1.7, `${growth}`);
  await user.reaches(/population 4$/);
  await user.leave();
});

test("a text field brings up the keyboard, and takes words that it composes and corrects", async () => {
  const user = await User.arrive(browser, { ...PHONE, locale: "fr-FR" });
  const hasKeyboard = () => user.tab.evaluate(() => document.activeElement.tagName === "TEXTAREA");
  await user.press("Motifs, monde et règle", "Ce monde");
  assert(!(await hasKeyboard()));
  await user.press("Nom");
  await until(hasKeyboard, () => "the keyboard");
  for (const text of ["e", "el", "elev"]) {
    await user.devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  await user.devtools.send("Input.insertText", { text: "Élèves" });
  await user.tab.keyboard.press("Backspace");
  await user.type(" 1");
  await user.press("Menu");
  await until(
    async () => !(await hasKeyboard()),
    () => "the keyboard to go",
  );
  const { bytes } = await user.download(() => user.press("Enregistrer…", "Télécharger"));
  assert.match(bytes.toString(), /^#N Élève 1$/m);
  await user.leave();
});

test("the library scrolls under a finger, and opens the gun, which goes to generation 1e12", async () => {
  const user = await User.arrive(browser, PHONE);
  await user.press("Patterns, world and rule");
  const { y } = await user.sees("Pulsar");
  await user.swipe([
    [150, y],
    [150, y - 30],
  ]);
  await until(
    async () => (await user.sees("Pulsar")).y < y - 10,
    () => "the list to scroll",
  );
  await user.swipe([
    [150, 250],
    [150, 600],
  ]);
  await until(
    async () => (await user.sees("Pulsar")).y === y,
    () => "the list to scroll back",
  );
  await user.press(/^Open: Gosper/, "Go to generation…");
  await user.type("1e12\n");
  await user.reaches(/generation 1000000000000, population 166666666713$/);
  await user.leave();
});
