// An operation in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./page.mjs";

test("an operation is played for two days, and after a reload it goes on", async (t) => {
  const game = await open(t);
  for (const name of ["title.operations", "operations.brunete", "operations.start", "operation.staff"]) {
    await game.click(name);
  }
  const ends = ["warnings.end", "operation.end"];
  const morning = ({ facts: { day, phase, orders } }) => ({ day, phase, orders });
  for (;;) {
    const { facts, places } = await game.wait("a move", (now) => !now.busy && ends.some((name) => name in now.places));
    if (facts.day === "2") break;
    await game.click(ends.find((name) => name in places));
    await game.wait("an answer", (now) => now.facts.orders !== facts.orders || now.facts.dialog !== facts.dialog);
  }
  const before = morning(await game.report());
  assert.equal(before.phase, "Orders(Republican)");

  await game.page.reload();
  await game.click("title.continue");
  assert.deepEqual(morning(await game.expect("screen", "operation")), before);
  assert.deepEqual(game.errors, []);
});
