/**
 * The load generator: `node main.js ADAPTER PORT…`. It takes one order a line on standard input
 * and answers each with one line, both in JSON. `load.py` gives the orders, and describes them.
 */

import { createInterface } from "node:readline";
import { agent } from "./http.js";
import { Room, tally } from "./room.js";
import { traffic } from "./socket.js";

const OPENING_AT_ONCE = 25;

const [name, ...ports] = process.argv.slice(2);
const { open: adapter } = await import(`./adapters/${name}.js`);

/** @type {Room[]} */
const rooms = [];
/** @type {NodeJS.Timeout | undefined} */
let metronome;
/** @type {Promise<unknown> | undefined} */
let everyoneBack;

/** @type {Record<string, (...values: any[]) => unknown>} */
const orders = {
  /** @param {number} count */
  async open(count) {
    const added = Array.from({ length: count }, () => new Room());
    const waiting = added.values();
    const openInTurn = async () => {
      for (const room of waiting) await room.open(adapter, ports.map(Number));
    };
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, openInTurn));

    agent.destroy();
    rooms.push(...added);
    return added.map((room) => room.table?.code);
  },

  /**
   * @param {string[]} codes
   * @param {number} moves
   */
  async play(codes, moves) {
    const named = rooms.filter((room) => codes.includes(String(room.table?.code)));
    await Promise.all(named.map((room) => room.play(moves)));
  },

  /** @param {number} moves */
  async stagger(moves) {
    const share = moves / rooms.length;
    await Promise.all(rooms.map((room, place) => room.play(Math.floor(place * share))));
  },

  flatOut() {
    for (const room of rooms) room.play(Infinity);
  },

  /** @param {number} perSecond */
  pace(perSecond) {
    const start = performance.now();
    const tick = Math.max(1, 250 / perSecond);
    let asked = 0;
    metronome = setInterval(() => {
      const due = ((performance.now() - start) / 1000) * perSecond;
      while (asked < due) rooms[asked++ % rooms.length].ask();
    }, tick);
  },

  async stop() {
    clearInterval(metronome);
    await Promise.all(rooms.map((room) => room.stop()));
  },

  count() {
    const latencies = Float64Array.from(tally.latencies.splice(0)).sort();
    const percentile = (/** @type {number} */ share) =>
      latencies[Math.ceil(latencies.length * share) - 1] ?? 0;

    const counted = { moves: tally.moves, bytes: traffic.bytes };
    tally.moves = traffic.bytes = 0;
    return { ...counted, p50: percentile(0.5), p99: percentile(0.99) };
  },

  expectRestart() {
    everyoneBack = Promise.all(rooms.map((room) => room.table?.comeBack?.()));
  },

  async awaitReturn() {
    await everyoneBack;
  },
};

setInterval(() => {
  const now = performance.now();
  for (const room of rooms) {
    room.checkPatience(now);
    room.table?.beat?.(now);
  }
}, 1000);

const input = createInterface({ input: process.stdin });
// Even in the middle of an order, so that the load never outlives the benchmark.
input.on("close", () => process.exit());

for await (const line of input) {
  const [order, ...values] = JSON.parse(line);
  const value = (await orders[order](...values)) ?? null;
  console.log(JSON.stringify({ value, errors: tally.errors.splice(0) }));
}
