// The page with a mouse and a keyboard: what only a real browser can show.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DESKTOP, FROM_DISK, User, fragment, launch, life, serve, until } from "./user.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
const withGlider = () => User.arrive(browser, DESKTOP, FROM_DISK + fragment(GLIDER));

test("it opens on a running soup, in the browser's language", async () => {
  const user = await User.arrive(browser, { ...DESKTOP, locale: "fr-CA" });
  await user.reaches(/^Jeu de la vie - génération \d\d/);
  await user.press("Pause");
  await user.sees("Lancer");
  assert.equal(await user.tab.getAttribute("html", "lang"), "fr");
  await user.leave();
});

test("a file comes by the picker, by a drop or by a paste", async () => {
  const user = await User.arrive(browser, DESKTOP);
  await user.paste(GLIDER);
  await user.reaches(/generation 0, population 5$/);
  await user.pick("gun.rle", life(["run", "gun", "--to", "rle"]), () => user.press("File", "Open…"));
  await user.reaches(/population 36$/);
  await user.tab.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["OOO"], "blinker.cells"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await user.reaches(/population 3$/);
  await user.leave();
});

test("RLE is copied, and pictures are downloaded", async () => {
  const user = await withGlider();
  await user.tab.keyboard.press("Control+a");
  await user.tab.keyboard.press("Control+c");
  await until(
    async () => (await user.clipboard()).includes("bo$2bo$3o!"),
    () => "the clipboard",
  );
  for (const [format, mark] of [
    ["PNG", "PNG"],
    ["GIF", "GIF89a"],
  ]) {
    const { name, bytes } = await user.download(() =>
      user.press("File", "Picture of the view…", format, "Download"),
    );
    assert.equal(name, `pattern.${format.toLowerCase()}`);
    assert(bytes.subarray(0, 6).includes(mark));
  }
  await user.leave();
});

test("a reload brings back the world, and another tab the unsaved drawing", async () => {
  const user = await User.arrive(browser, DESKTOP);
  await user.paste(GLIDER);
  await user.reaches(/population 5$/);
  await user.pressAt(200, 200);
  await user.type("g40\n");
  await user.reaches(/generation 40, population 5$/);
  await user.reload();
  await user.reaches(/generation 40, population 5$/);
  await user.tab.close({ runBeforeUnload: true });

  const later = await User.openTab(user.context, DESKTOP, FROM_DISK);
  await later.reaches(/generation 40,/);
  await later.type("r");
  await later.reaches(/generation 0, population 6$/);
  await later.leave();
});

test("of two tabs with drawings, the one whose drawing would not last asks before it closes", async () => {
  const first = await User.arrive(browser, DESKTOP);
  const second = await User.openTab(first.context, DESKTOP, FROM_DISK);
  for (const [user, pattern] of [
    [first, GLIDER],
    [second, "3o!"],
  ]) {
    await user.pick("a.rle", pattern);
    await user.reaches(/generation 0,/);
    await user.pressAt(200, 200);
    await until(
      () => user.tab.evaluate("host.store.latest.isUnsaved"),
      () => "the drawing to be kept",
    );
  }
  const [question] = await Promise.all([
    second.tab.waitForEvent("dialog"),
    second.tab.close({ runBeforeUnload: true }),
  ]);
  assert.equal(question.type(), "beforeunload");
  await question.accept();
  const later = await User.openTab(first.context, DESKTOP, FROM_DISK);
  await later.reaches(/population 6$/);
  await later.leave();
});

test("work on an exercise outlasts a reload, but the link still opens as it was set", async () => {
  const user = await withGlider();
  await user.pressAt(200, 200);
  await user.reaches(/population 6$/);
  await user.reload();
  await user.reaches(/population 6$/);
  const next = await User.openTab(user.context, DESKTOP, user.tab.url());
  await next.reaches(/population 5$/);
  await user.leave();
});

test("a copied link works in a frame of a static site, and its text is never markup", async (t) => {
  const hostile = "</script><img src=x onerror=alert(1)>";
  const documents = {};
  const site = await serve(documents);
  t.after(site.close);
  const file = `#N ${hostile}\n#C ${hostile}\nx = 3, y = 1, rule = B36/S23:P9,7\n3o!`;
  const teacher = await User.arrive(browser, DESKTOP, `${site.origin}/life.html${fragment(file, "fr")}`);
  await teacher.press("Fermer", "Fichier", "Copier un lien vers ce monde");
  const link = await until(
    () => teacher.clipboard(),
    () => "the clipboard",
  );
  await teacher.leave();

  for (const sandbox of ["", 'sandbox="allow-scripts"']) {
    documents["/lesson.html"] = `<link rel="icon" href="data:,"><body style="margin: 0">
      <iframe ${sandbox} src="${link}" width="1280" height="720" style="border: 0; display: block"></iframe>`;
    const pupil = await User.arrive(browser, DESKTOP, `${site.origin}/lesson.html`);
    await pupil.sees(/HighLife.*bords morts 9x7/);
    await pupil.sees(hostile);
    await pupil.press("Fermer", "Génération suivante");
    await pupil.type(" ");
    await pupil.reaches(/génération 2, population 3$/);
    if (sandbox) {
      await pupil.type("m");
      await pupil.sees(/ne conservera pas ce monde/);
    }
    assert.equal(await pupil.frame.locator("img").count(), 0);
    await pupil.leave();
  }
  assert.deepEqual(new Set(site.asked), new Set(["/life.html", "/lesson.html"]));
});

test("a link that is cut short gets a message, also in an open tab", async () => {
  const user = await withGlider();
  await user.tab.goto(user.tab.url().slice(0, -9));
  await user.sees(/This link is damaged/);
  await user.reaches(/population 5$/);
  await user.leave();
});

test("keys work during a trip that would never end, and during a search", async () => {
  const user = await User.arrive(browser, DESKTOP);
  await user.pick(
    "chaos.rle",
    life(["run", "--random", "--seed", "1", "--rule", "B34/S34:T512,512", "--to", "rle"]),
  );
  await user.sees(/chaos\.rle/);
  for (const endless of ["g1e15\n", "i", "+".repeat(50) + "p"]) {
    await user.type(endless);
    await user.type("h");
    await user.sees("The Game of Life");
    await user.tab.keyboard.press("Escape");
    await user.tab.keyboard.press("Escape");
  }
  await user.press("Pause");
  await user.sees("Run");
  await user.leave();
});

/** @param {number} side */
const withGliderOnTorus = (side) =>
  User.arrive(browser, DESKTOP, FROM_DISK + fragment(`x = 3, y = 3, rule = B3/S23:T${side},${side}\nbo$2bo$3o!`));

test("a vast torus runs its glider, and a soup that would fill it is a message", async () => {
  // The first has 2^35 bytes, which a 32-bit product would take for none.
  for (const side of [524288, 2000000000]) {
    const user = await withGliderOnTorus(side);
    await user.type("n");
    await user.sees(/needs \d+ MiB.*the limit is \d+ MiB\)$/);
    await user.tab.keyboard.press("Escape");
    await user.type("g1000000\n");
    await user.reaches(/generation 1000000, population 5$/);
    await user.leave();
  }
});

test("a browser that has no memory left is a message", async () => {
  const user = await withGliderOnTorus(20000);
  await user.tab.workers()[0].evaluate("memory.grow(65536 - memory.buffer.byteLength / 65536)");
  await user.type("n");
  await user.sees(/memory/);
  await user.tab.keyboard.press("Escape");
  await user.type("    ");
  await user.reaches(/generation 4, population 5$/);
  user.errors = user.errors.filter((error) => !error.includes("unreachable"));
  await user.leave();
});

test("a worker that is held up can be stopped, and the world comes back", async () => {
  const user = await withGlider();
  await user.pressAt(200, 200);
  await user.type(" ");
  await user.reaches(/generation 1, population 5$/);
  await user.tab.workers()[0].evaluate("setTimeout(() => { for (;;); })");
  await Promise.all([
    user.tab.waitForEvent("worker"),
    user.tab.getByRole("button", { name: "Stop" }).click(),
  ]);
  await user.sees(/The work was stopped/);
  await user.reaches(/generation 0, population 6$/);
  await user.leave();
});
