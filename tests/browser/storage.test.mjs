// What was played is in local storage: after a reload, and as the first release left it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "./page.mjs";

/** @typedef {import("./page.mjs").Game} Game */
/** @typedef {{ facts: Record<string, string>, places: Record<string, number[]>, busy: boolean }} Report */

/** @type {(game: Game, names: string) => Promise<void>} */
async function clicks(game, names) {
  for (const name of names.split(" ")) await game.click(name);
}

/** @type {(game: Game) => Promise<Report>} */
const atRest = (game) => game.wait("the game to rest", (/** @type {Report} */ now) => !now.busy);

/**
 * Reloads the page, and waits for its title screen.
 * @type {(game: Game) => Promise<Report>}
 */
async function reload(game) {
  await game.page.reload();
  await game.expect("screen", "title");
  return atRest(game);
}

/**
 * Reloads the page and continues the last game.
 * @type {(game: Game) => Promise<Report>}
 */
async function resume(game) {
  assert.ok("title.continue" in (await reload(game)).places, "the title offers to continue");
  await game.click("title.continue");
  await game.wait("the game", (/** @type {Report} */ now) => now.facts.screen !== "title");
  return atRest(game);
}

/**
 * The orders and dice of the game on screen, from its downloaded save.
 * @type {(game: Game) => Promise<string[]>}
 */
async function orders(game) {
  await clicks(game, "menu menu.save");
  const { text } = await game.download("save.download");
  return ordersIn(text);
}

/**
 * The lines of a save's logs, the war's and the battle's.
 * @type {(save: string) => string[]}
 */
const ordersIn = (save) =>
  [...save.matchAll(/^\s*(?:log|orders): \[$(.*?)^\s*\],$/gms)].flatMap(([, log]) => log.match(/(?<=^\s*").*(?=",$)/gm));

/** @type {(name: string) => string} */
const sample = (name) => readFileSync(new URL(`../samples/v1/${name}`, import.meta.url), "utf8");

test("a reload in the middle of a phase keeps every move", async (t) => {
  const game = await open(t);
  await clicks(game, "title.new new.start unit.legion.1 hex.Y8 unit.moroccan.1 hex.Z8");
  await game.expect("orders", "2");

  assert.equal((await resume(game)).facts.orders, "2");
  assert.deepEqual(await orders(game), ["move legion.1 Y8", "move moroccan.1 Z8"]);
  assert.deepEqual(game.errors, []);
});

test("a reload after a fight keeps its dice", async (t) => {
  const game = await open(t);
  await clicks(game, "title.new new.level.Republican.1 new.start unit.legion.1 hex.Y8 end hex.Y9 confirm");
  await game.expect("decision", "roll");
  await game.click("confirm");
  const { facts } = await game.wait("the result", (/** @type {Report} */ now) => !now.busy && now.facts.decision !== "roll");
  const played = await orders(game);
  assert.match(played.join("\n"), /\| [1-6]/);
  assert.equal(facts.phase, "combat");

  const resumed = (await resume(game)).facts;
  assert.deepEqual([resumed.orders, resumed.phase, resumed.decision], [facts.orders, facts.phase, facts.decision]);
  assert.deepEqual(await orders(game), played);
  assert.deepEqual(game.errors, []);
});

test("a reload in the middle of a battle's turn keeps every order", async (t) => {
  const game = await open(t);
  await clicks(game, "title.battles battles.jarama battles.start");
  await game.expect("screen", "battle");
  if ("briefing.begin" in (await atRest(game)).places) await game.click("briefing.begin");
  await clicks(game, "element.3 hex.L5 element.7 hex.E6");
  await game.expect("battle.orders", "2");

  const { facts } = await resume(game);
  assert.deepEqual([facts.screen, facts["battle.turn"], facts["battle.orders"]], ["battle", "1", "2"]);
  assert.deepEqual(await orders(game), ["move 3:L5", "move 7:E6"]);
  assert.deepEqual(game.errors, []);
});

// The keys that the first release wrote, and the sample that each is filled from.
const WAR = ["frente/autosaves/auto-000003-7.ron", "save-in-battle.ron"];
const BATTLE = ["frente/saves/battles/autosave.ron", "battle-save.ron"];
const SAVED = ["frente/saves/x.ron", "save.ron"];
const SETTINGS = ["frente/settings.ron", "settings.ron"];

/**
 * Opens the page on nothing but these files, written a minute apart in this order.
 * @type {(t: import("node:test").TestContext, files: string[][]) => Promise<Game>}
 */
async function openOn(t, files) {
  const game = await open(t);
  // A value is the time of writing, a line break and the text.
  const entries = files.map(([key, name], at) => [key, `${1_700_000_000 + 60 * at}\n${sample(name)}`]);
  await game.page.evaluate((/** @type {string[][]} */ entries) => {
    localStorage.clear();
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, entries);
  return game;
}

for (const [last, other] of [[WAR, BATTLE], [BATTLE, WAR]]) {
  test(`the first release's ${last[0]} is continued whole if it was written last`, async (t) => {
    const game = await openOn(t, [SETTINGS, SAVED, other, last]);
    const { facts } = await resume(game);
    assert.deepEqual([facts.screen, facts.language], ["battle", "es"]);
    assert.equal(facts["battle.orders"], last === WAR ? "18" : "6");
    // Dice that the first release did not log may follow an order now.
    const withoutDice = (/** @type {string[]} */ all) =>
      all.filter((line) => line !== "unverified").map((order) => order.split(" |")[0]).sort();
    assert.deepEqual(withoutDice(await orders(game)), withoutDice(ordersIn(sample(last[1]))));
    assert.deepEqual(game.errors, []);
  });
}

test("the first release's named save opens whole, and stays as it was", async (t) => {
  const game = await openOn(t, [SETTINGS, BATTLE, WAR, SAVED]);
  await reload(game);
  await clicks(game, "title.load load.open.0");
  await game.expect("screen", "play");
  const { facts } = await atRest(game);
  assert.deepEqual([facts.turn, facts.phase], ["Spring 1937", "combat"]);
  // The sample's settings answer the attack that the save stops in.
  assert.deepEqual(await orders(game), [...ordersIn(sample(SAVED[1])), "pass"]);
  const stored = await game.page.evaluate((/** @type {string} */ key) => localStorage.getItem(key), SAVED[0]);
  assert.ok(stored?.endsWith(sample(SAVED[1])));
  assert.deepEqual(game.errors, []);
});

test("a study outlasts a reload, and goes on", async (t) => {
  const game = await open(t);
  await clicks(game, "title.study wars.nationalist wars.nationalist.1 wars.republican wars.republican.1");
  await clicks(game, "wars.count.5000 wars.run");
  const seen = await game.wait("some wars", (/** @type {Report} */ now) => Number(now.facts.wars) > 1);
  await reload(game);
  await game.click("title.study");
  await game.expect("running", "false");
  const kept = Number((await game.report()).facts.wars);
  assert.ok(kept >= Number(seen.facts.wars));
  await game.click("wars.resume");
  await game.wait("more wars", (/** @type {Report} */ now) => Number(now.facts.wars) > kept);
  assert.deepEqual(game.errors, []);
});
