// A table of devices on a network that misbehaves, with a clock of its own.
import { seededRandom } from '../../src/core/shuffle.ts';
import { TableLog, DEAL, UNDO } from '../../src/games/family/features/phones/table-log.ts';
import { family } from '../../src/games/family/rules/rules.ts';
import { SharedTable, TICK_MS } from '../../src/relay/shared-table.ts';

const STEP_MS = 250;
const LONGEST_MS = 1_800_000;

class Broker {
  retained = new Map();
  inFlight = [];
  devices = [];
  rough = true;

  constructor(world) {
    this.world = world;
  }

  publish(slot, text, retained) {
    if (this.rough && this.world.chance(0.08)) return;
    if (retained) this.retained.set(slot, text);
    for (const device of this.devices) if (device.table.connected) this.post(device, slot, text);
  }

  /** Some are lost, some doubled, and some come seconds late, and so out of order. */
  post(device, slot, text) {
    const { world, rough } = this;
    const copies = !rough ? 1 : world.chance(0.08) ? 0 : world.chance(0.08) ? 2 : 1;
    for (let copy = 0; copy < copies; copy++) {
      const delay = rough && world.chance(0.1) ? world.random() * 15_000 : 0;
      this.inFlight.push({ due: world.now + delay, device, slot, text });
    }
  }

  deliver() {
    const due = this.inFlight.filter(({ due }) => due <= this.world.now);
    this.inFlight = this.inFlight.filter(({ due }) => due > this.world.now);
    for (const { device, slot, text } of due)
      if (device.table.connected) device.table.message(slot, text);
  }

  restartEmpty() {
    this.retained.clear();
    for (const device of this.devices) device.table.online(false);
  }
}

class Device {
  /** Until when it is asleep, and until when it plays on with no network. */
  wakesAt = 0;
  cutOffUntil = 0;
  /** Whether it has had a seat in every seating that it has known since its first. */
  kept = undefined;

  constructor(world, membership) {
    this.world = world;
    this.load(membership);
  }

  /** As after a reload: only what was stored is left. */
  load(membership) {
    this.tableLog = undefined;
    this.table = new SharedTable(JSON.parse(JSON.stringify(membership)), {
      allows: (copy) => Boolean(this.tableLog?.to(copy) ?? TableLog.of(copy)),
      changed: () => this.follow(),
      now: () => this.world.now,
    });
    this.table.attach({ send: (...message) => this.world.broker.publish(...message), close() {} });
  }

  follow() {
    const { replica } = this.table;
    if (!replica) return;
    this.tableLog = this.tableLog?.to(replica.copy) ?? TableLog.of(replica.copy);
    if (replica.seats.length && replica.agreed) this.kept ??= true;
    else if (!replica.seats.length && this.kept) this.kept = false;
    if (!this.kept) return;
    if (!replica.copy.log.startsWith(this.seen ?? '')) this.world.report.lostMoves++;
    this.seen = replica.copy.log;
  }

  step() {
    const { world, table } = this;
    const { now, broker } = world;
    if (now < this.wakesAt) return;
    if (!table.connected && now >= this.cutOffUntil) {
      table.online(true);
      for (const [slot, text] of broker.retained) broker.post(this, slot, text);
    }
    if (now % TICK_MS === 0) table.tick();
    if (table.replica?.agreed && table.replica.seating.started) this.play();
    if (broker.rough) this.misbehave();
  }

  play() {
    const { world, table } = this;
    this.follow();
    const { match, undoesTo } = this.tableLog.now;
    const { holder } = table.replica.seating.places[match.log.state.seat];
    const { seats } = table.replica;
    if (!seats.length || match.winners.length) return;
    const moves = family.legalMoves(match.log.state);
    let entry;
    if (match.handOver) entry = DEAL;
    // As with real bots, every device would choose the same move for one.
    else if (holder === 'bot' || holder === 'standIn') entry = moves[0];
    else if (holder !== table.replica.device) return;
    else if (undoesTo && world.chance(0.1)) entry = UNDO;
    else entry = moves[world.chance(0.8) ? 0 : Math.floor(world.random() * moves.length)];
    table.append(entry);
    this.follow();
  }

  misbehave() {
    const { world, table } = this;
    const { report, now } = world;
    if (world.chance(0.002)) {
      report.sleeps++;
      this[world.chance(0.5) ? 'wakesAt' : 'cutOffUntil'] = now + world.random() * 40_000;
      table.online(false);
    }
    if (world.chance(0.001)) this.load(table.membership);
    const [absent] = table.absent;
    if (absent && table.replica.seats.length && world.mayHandOver && world.chance(0.02)) {
      // One a match: two devices that each gave the other's seat away would keep nothing in common.
      world.mayHandOver = false;
      report.handOvers++;
      const holder = world.chance(0.5) ? 'standIn' : table.replica.device;
      table.reseat((place) => (place.holder === absent ? { ...place, holder } : place));
    }
  }
}

/** Plays a match from the invitation to its end, with one guest more than there are seats for. */
export function simulateMatch(seed) {
  const random = seededRandom(seed);
  const report = { sleeps: 0, handOvers: 0, restarts: 0, lostMoves: 0 };
  const world = { now: 0, random, chance: (odds) => random() < odds, report, mayHandOver: true };
  const broker = (world.broker = new Broker(world));
  const newDevice = () => String(Math.floor(random() * 1e12)).padStart(12, '0');

  const people = 2 + Math.floor(random() * 3);
  const bots = Math.floor(random() * 3);
  const seats = Array.from({ length: people + bots }, (_, seat) => ({
    name: '',
    ...(seat >= people && { bot: 'normal' }),
  }));
  const table = { seats, target: 8, kingsFirst: world.chance(0.3), drawAtEnd: world.chance(0.3) };
  const host = newDevice();
  const places = seats.map(({ bot }, seat) => ({
    holder: bot ? 'bot' : seat ? 'free' : host,
    name: '',
  }));
  const copy = { setup: { table, seed }, seating: { number: 0, started: false, places }, log: '' };
  const guests = Array.from({ length: people }, () => ({ device: newDevice(), joining: 'Guest' }));
  const devices = [{ device: host, copy }, ...guests].map((one) => new Device(world, one));
  broker.devices = devices;

  const copies = () => devices.map(({ table }) => JSON.stringify(table.replica?.copy));
  const isOver = ({ tableLog }) => tableLog?.now.match.winners.length > 0;
  for (; world.now < LONGEST_MS; world.now += STEP_MS) {
    if (broker.rough && world.chance(0.003)) {
      report.restarts++;
      broker.restartEmpty();
    }
    for (const device of devices) device.step();
    broker.deliver();
    if (devices.some(isOver)) broker.rough = false;
    if (!broker.rough && devices.every(isOver) && new Set(copies()).size === 1) break;
  }
  return { ...report, copies: copies(), finished: devices.every(isOver) };
}
