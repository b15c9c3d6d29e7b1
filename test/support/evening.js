// An evening at a shared table: people press whatever their screens offer, while links go silent.
import { vi } from 'vitest';
import { seededRandom } from '../../src/core/shuffle.ts';
import { offersFor } from '../../src/games/family/features/phones/seats-dialog.ts';
import { takeSeat } from '../../src/games/family/features/phones/seating.ts';
import { Phone, drawFrom, pass, settle, setupOf } from './fake-phone.js';
import { FakeRelay } from './fake-relay.js';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];
const STEP_S = 0.5;
const ROUGH_S = 100;
const LONGEST_S = 1500;
/** A phone whose link has been whole for this long has had time to come back. */
const RECOVERY_S = 20;

/** What a phone's dialog of seats offers. */
const offersOn = ({ session }) =>
  session.seatStates.flatMap((_, seat) =>
    offersFor(session, seat).map((offer) => ({ ...offer, seat })),
  );

/** Every turn on a phone's screen, as `hand/turn`, with its moves. */
function turnsOf({ session }) {
  const hands = [...session.details.hands.map(({ moves }) => moves), session.log.moves.join(' ')];
  return hands.flatMap((moves, hand) =>
    moves
      .split(/(?<=(?:^| )p) /)
      .filter(Boolean)
      .map((text, turn) => [`${hand}/${turn}`, text]),
  );
}

class Person {
  /** The seats that were chosen by name on this phone. */
  chosen = new Set();
  /** By turn, the seat that was played in it on this phone. */
  played = new Map();
  troubleEndsAt = 0;
  troubledAt = -Infinity;

  constructor(world, seat) {
    Object.assign(this, { world, seat });
    this.chosen.add(seat);
    this.phone = this.newPhone();
  }

  newPhone() {
    const { relay, random } = this.world;
    const slowest = random() < 0.2 ? 600 : 60;
    return new Phone(relay.link(() => 5 + random() * slowest));
  }

  get isSilent() {
    const { up, down } = this.phone.link.silent;
    return up || down;
  }

  get isSound() {
    return this.troubledSince === undefined && this.world.now - this.troubledAt > RECOVERY_S;
  }

  async meetTrouble() {
    const { world, phone } = this;
    const { chance, random, now, tally } = world;
    if (this.troubledSince !== undefined) {
      this.troubledAt = now;
      if (now < this.troubleEndsAt && world.rough) return;
      this.troubledSince = undefined;
      phone.link.restore();
      phone.controller.setPresence('visible');
    } else if (world.rough && chance(0.012)) {
      this.troubledAt = this.troubledSince = now;
      this.troubleEndsAt = now + random() * 45;
      const kind = Math.floor(random() * 5);
      tally.troubles++;
      if (kind < 4) phone.link.silence(kind !== 0, kind !== 1);
      if (kind > 2) phone.controller.setPresence('hidden');
    } else if (world.rough && chance(0.003)) {
      this.troubledAt = now;
      await phone.stop();
      await phone.start();
    }
  }

  /** Any button at any time while the evening is rough. Afterwards, what brings the match to its end. */
  act() {
    const { world, phone } = this;
    const { session } = phone;
    const { chance, pick, tally } = world;
    if (session.presence !== 'visible') return;
    const harmless = phone.buttons.filter(({ label }) => !/Play again|Show the last/.test(label));
    if (world.rough && chance(0.04)) {
      const offer = pick(offersOn(phone));
      if (offer?.name === 'as') this.chosen.add(offer.seat);
      if (offer) tally.seatChanges++;
      if (offer) world.changedHands.add(offer.seat);
      return offer?.run();
    }
    if (world.rough && chance(0.01)) {
      const seats = session.details.table.seats;
      return session.rename(
        seats.map((one, seat) => (seat === this.seat ? { ...one, helped: !one.helped } : one)),
      );
    }
    if (!session.ownSeats.includes(this.seat) && chance(0.2))
      return takeSeat(session.table, this.seat);
    const turn = `${session.details.hands.length}/${session.log.state.turn}`;
    if (session.personToMove) this.played.set(turn, session.seatOnTurn);
    if (session.personToMove && !session.awaitsHandover && chance(0.9)) {
      if (session.canUndo && world.rough && chance(0.1)) {
        world.undone.add(turn);
        return phone.presenter.input.undo();
      }
      const { moves } = session.scene;
      return session.play(chance(0.85) ? moves[0] : pick(moves));
    }
    if (chance(0.3)) pick(harmless)?.run();
  }

  /** Returns the rules that this phone's screen breaks. */
  check() {
    const { world, phone } = this;
    const { session, says } = phone;
    const broken = [];
    const silentFor = this.isSilent ? world.now - this.troubledSince : 0;
    if (silentFor >= 10 && session.presence === 'visible' && !says.includes('No connection'))
      broken.push('2: a phone that is cut off does not say so');
    session.seatStates.forEach((state, seat) => {
      const holders = world.people.filter(({ chosen }) => chosen.has(seat));
      if (state === 'away' && (silentFor >= 10 || holders.every(({ isSound }) => isSound)))
        broken.push('2: someone who is there is called away');
    });
    const { viewer } = session.view;
    if (viewer !== undefined && !this.chosen.has(viewer)) broken.push('4: another’s hand is shown');
    return [...broken, ...this.checkForLoss()];
  }

  /** A screen may go back only over one turn, played here in a seat that changed hands, and must say so. */
  checkForLoss() {
    const { phone, world, seen = [] } = this;
    const now = new Map(turnsOf(phone));
    const heard = phone.heard.splice(0).join(' ');
    this.seen = [...now];
    const lost = seen.filter(([turn, text]) => !now.get(turn)?.startsWith(text));
    const [turn] = lost[0] ?? [];
    // Undo takes back part of its own turn, and nothing before it.
    if (!lost.length || (lost.length === 1 && world.undone.has(turn))) return [];
    world.tally.lostTurns++;
    if (lost.length > 1) return ['1: more than one turn is lost'];
    if (!world.changedHands.has(this.played.get(turn)))
      return ['1: a turn is lost that was not played here, in a seat that changed hands'];
    return `${heard} ${phone.says}`.includes('did not count')
      ? []
      : ['1: a turn is lost in silence'];
  }
}

/** Plays one match from the invitation to its end. Returns what happened, and the rules that were broken. */
export async function playEvening(seed) {
  const random = seededRandom(seed);
  const world = {
    ...{
      random,
      relay: new FakeRelay(),
      now: 0,
      rough: true,
      undone: new Set(),
      changedHands: new Set(),
    },
    tally: { troubles: 0, seatChanges: 0, restarts: 0, lostTurns: 0 },
    chance: (odds) => random() < odds,
    pick: (items) => items[Math.floor(random() * items.length)],
  };
  const { chance, relay, tally } = world;
  drawFrom(random);
  const names = NAMES.slice(0, 2 + Math.floor(random() * 3));
  const people = (world.people = names.map((_, seat) => new Person(world, seat)));
  const phones = await Promise.all(people.map(({ phone }) => phone.start()));
  const rules = { target: 999, handCount: 2, kingsFirst: chance(0.3), drawAtEnd: chance(0.3) };
  const invitation = await settle(
    phones[0].open(setupOf(chance(0.5) ? [...names, 'bot'] : names, rules)),
  );
  for (const seat of [...names.keys()].slice(1))
    await settle(phones[seat].join(invitation, names[seat]));

  const broken = new Set();
  const screens = () =>
    phones.map((phone) => JSON.stringify([turnsOf(phone), phone.session.details.table]));
  const isOver = () =>
    phones.every(({ session }) => session.match.winners.length) && new Set(screens()).size === 1;
  for (; !isOver() && world.now < LONGEST_S; world.now += STEP_S) {
    world.rough = world.now < ROUGH_S;
    // A broker that forgets the table while nobody who knows it is there has lost it.
    if (world.rough && chance(0.004) && people.some(({ isSound }) => isSound)) {
      tally.restarts++;
      relay.restartEmpty();
    }
    // Phones' clocks are set forward and back.
    if (chance(0.02)) vi.setSystemTime(Date.now() + (random() - 0.5) * 1_200_000);
    for (const person of people) await person.meetTrouble();
    for (const person of people) person.act();
    await pass(STEP_S);
    for (const rule of people.flatMap((person) => person.check())) broken.add(rule);
  }
  if (!isOver()) broken.add('3: the match does not end alike on every phone');
  for (const phone of phones) {
    for (const fault of phone.faults) broken.add(`fault: ${fault.stack ?? fault}`);
    await phone.stop();
  }
  await pass(1);
  vi.clearAllTimers();
  return { ...tally, broken: [...broken] };
}
