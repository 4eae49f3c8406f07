// The page computes the same cells as the native program.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DESKTOP, User, launch, life } from "./user.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const soup = (...options) => ["--random", "0.4", "--seed", "7", ...options];

/** Between them they use each engine, each circuit and each way of joining edges. */
const WORLDS = [
  ["a torus whose sides are no multiple of a word", soup("--size", "333x217"), "1000"],
  ["a large torus", soup("--size", "1024x1024"), "500"],
  ["dead edges, in HighLife", soup("--rule", "B36/S23:P130,70"), "300"],
  ["a Klein bottle, in an isotropic rule", soup("--rule", "B3/S2-i34q:K90*,65"), "200"],
  ["a cross-surface", soup("--rule", "B3678/S34678:C67,41"), "200"],
  ["a sphere", soup("--rule", "B3/S23:S70"), "200"],
  ["chaos on the plane", soup("--size", "256x256", "--topology", "plane"), "5000"],
  ["the acorn, long after it has settled", ["acorn"], "1e9"],
  ["the gun, past 32 bits", ["gun"], "1e12"],
  ["the gun, past any machine word", ["gun"], "1e300"],
];

for (const [name, world, generations] of WORLDS) {
  test(name, async () => {
    const start = life(["run", ...world, "--to", "mc"]);
    const user = await User.arrive(browser, DESKTOP);
    await user.pick("start.mc", start);
    const { population } = JSON.parse(life(["run", "-", "--json"], start));
    await user.reaches(new RegExp(`generation 0, population ${population}$`));
    await user.type(`g${generations}\n`);
    await user.reaches(
      generations === "1e300" ? /1\.000e300,/ : new RegExp(`generation ${Number(generations)},`),
    );
    const native = life(["run", "-", "-g", generations, "--to", "mc"], start);
    assert.equal((await user.save("end.mc")).toString(), native.toString());
    await user.leave();
  });
}

test("a soup is that of its seed, and each visit has another", async () => {
  const seeds = new Set();
  for (let visit = 0; visit < 2; visit++) {
    const user = await User.arrive(browser, DESKTOP);
    const [seed] = (await user.sees(/Soup of seed/)).name.match(/\d+/);
    await user.type("r");
    await user.reaches(/generation 0,/);
    const native = life(["run", "--random", "--seed", seed, "--size", "50x50", "--to", "rle"]);
    const cells = (file) => file.toString().replace(/^#C .*\n/gm, "");
    assert.equal(cells(await user.save()), cells(native));
    seeds.add(seed);
    await user.leave();
  }
  assert.equal(seeds.size, 2);
});
