import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../client/transport/outbox.js";
import { fakeBrowser } from "./fake-browser.js";

function openOutbox(code = "BKTRMW") {
  const sent = [];
  return { outbox: new Outbox(code, (command) => sent.push(command)), sent };
}

test("commands go one at a time, in order", async () => {
  fakeBrowser();
  const { outbox, sent } = openOutbox();
  const answer = outbox.add("sit_out", { seat: "a" });
  outbox.add("sit_in", { seat: "a" });
  assert.deepEqual(sent, [{ type: "sit_out", id: sent[0].id, seat: "a" }]);

  outbox.settle(sent[0].id, null);
  assert.equal(await answer, null);
  assert.deepEqual(sent.slice(1), [{ type: "sit_in", id: sent[1].id, seat: "a" }]);
});

test("a refusal goes to whoever asked, and a second answer changes nothing", async () => {
  fakeBrowser();
  const { outbox, sent } = openOutbox();
  const answer = outbox.add("sit", { name: "Zoé" });
  outbox.add("next", {});

  assert.equal(outbox.settle(sent[0].id, { code: "name_taken" }), false);
  outbox.settle(sent[0].id, null);
  assert.deepEqual(await answer, { code: "name_taken" });
  assert.equal(outbox.waiting.length, 1);
});

for (const code of ["unavailable", "rate_limited"]) {
  test(`after ${code}, the command goes again under the same id, a little later`, () => {
    const { clock } = fakeBrowser();
    const { outbox, sent } = openOutbox();
    outbox.add("next", {});
    outbox.settle(sent[0].id, { code });

    clock.tick(699);
    assert.equal(sent.length, 1);
    clock.tick(1);
    assert.deepEqual(sent, [sent[0], sent[0]]);
  });
}

test("a reload keeps the room's commands, and their refusals are still reported", () => {
  fakeBrowser();
  const before = openOutbox();
  before.outbox.add("vote", { seat: "a", slot: 2 });
  assert.deepEqual(openOutbox("ZZZZZZ").outbox.waiting, []);

  const { outbox, sent } = openOutbox();
  outbox.resend();
  assert.deepEqual(sent, before.sent);
  assert.equal(outbox.settle(sent[0].id, { code: "stale" }), true);
  assert.deepEqual(openOutbox().outbox.waiting, []);
});
