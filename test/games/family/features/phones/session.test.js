import { describe, expect, test, vi } from 'vitest';
import { gather, planImport, storeGames } from '../../../../../src/features/backup/transfer.ts';
import { offersFor } from '../../../../../src/games/family/features/phones/seats-dialog.ts';
import { People } from '../../../../../src/games/family/play/people.ts';
import {
  peopleIn,
  rememberPeople,
  renamePeople,
} from '../../../../../src/games/family/play/remember.ts';
import { readTally } from '../../../../../src/games/family/play/results.ts';
import { writeInvitation } from '../../../../../src/relay/invitation.ts';
import { HISTORY_SLOT } from '../../../../../src/relay/protocol.ts';
import { memoryStore } from '../../../../../src/storage/store.ts';
import { copyAtHand } from '../../../../../src/tools/bench/late-table.ts';
import { readFixture } from '../../../../support/data.js';
import { Phone, pass, playUntil, seatEveryone } from '../../../../support/fake-phone.js';
import { settle, setupOf, useFakeClock } from '../../../../support/fake-phone.js';
import { FakeRelay } from '../../../../support/fake-relay.js';

useFakeClock();

const THREE = ['Ann', 'Bob', 'Cy'];
const newPhone = (relay, store) => new Phone(relay.link(), store).start();
const namesOn = ({ session }) => session.details.table.seats.map(({ name }) => name);
const codeOf = (promise) => settle(promise.catch(({ code }) => code));

/** Plays on until it is this phone's turn. */
const untilTurnOf = (phone, phones) =>
  playUntil(
    phones.filter((other) => other !== phone),
    () => phone.session.personToMove,
  );

/** Hands on whichever hand is over, until a match has had so many. */
const playHands = (phones, count) =>
  playUntil(phones, () => {
    const [{ session }] = phones;
    if (session.details.hands.length >= count) return true;
    return void session.dealNext();
  });

test('every phone has the portraits and the tally, and no second look at what a bot played', async () => {
  const seats = [{ name: 'Ann' }, { name: 'Bob', portrait: 'frog' }];
  const phones = await seatEveryone(new FakeRelay(), ['Ann', 'Bob'], { seats, target: 0 });
  const [ann, bob] = phones;
  bob.session.giveToBot(1);
  await playUntil([ann], () => ann.session.log.state.turn > 2);
  bob.press('Take seat');
  await playUntil(phones, () => phones.every(({ session }) => session.handOver));
  expect(phones.map(({ session }) => session.unhelped)).toEqual([[0], []]);
  const wins = [0, 1].map((seat) => Number(ann.session.match.winners.includes(seat)));
  for (const { session, controller } of phones) {
    expect(session.view.table.seats).toEqual(seats);
    expect(await readTally(controller.saves, new People(), session.record)).toEqual(wins);
  }
});

describe('Names and help', () => {
  function save({ session, services }, seat, fields) {
    const shown = session.details.table.seats;
    const edited = shown.map((one, place) => (place === seat ? { ...one, ...fields } : one));
    session.rename(renamePeople(services, shown, edited), shown);
    return pass(1);
  }
  const tallyOn = ({ controller, services, session }) =>
    settle(readTally(controller.saves, peopleIn(services), session.record));
  const finish = (phones) =>
    playUntil(phones, () => phones.every(({ session }) => session.handOver));

  /** The host remembers all three. They have played one game, and the next is dealt. */
  async function secondGame() {
    const phones = await seatEveryone(new FakeRelay(), THREE, { target: 0 });
    const people = [...THREE, 'Gran'].map((name) => ({ name, portrait: 'lion' }));
    rememberPeople(phones[0].services, people);
    await finish(phones);
    const [winner] = phones[0].session.match.winners;
    phones[0].session.dealNext();
    await pass(1);
    return { phones, winner };
  }

  test.each([0, 1])(
    'on phone %i gives a new name that keeps its wins on all, one that was closed too',
    async (renamer) => {
      const { phones, winner } = await secondGame();
      await phones[2].stop();
      await save(phones[renamer], winner, { name: 'Dot' });
      await save(phones[renamer], winner, { name: 'Dotty' });
      await phones[2].start();
      await finish(phones);
      const winners = [winner, ...phones[0].session.match.winners];
      const wins = [0, 1, 2].map((seat) => winners.filter((one) => one === seat).length);
      for (const phone of phones) {
        expect(await tallyOn(phone)).toEqual(wins);
        expect(peopleIn(phone.services).named(THREE[winner])).toBeUndefined();
      }
    },
  );

  test('gives a seat to another person, and with it nobody’s wins', async () => {
    const { phones, winner } = await secondGame();
    await save(phones[0], winner, { name: 'Gran' });
    await finish(phones);
    const wins = [0, 1, 2].map((seat) => Number(phones[0].session.match.winners.includes(seat)));
    for (const phone of phones) expect(await tallyOn(phone)).toEqual(wins);
  });

  test('leaves the portrait that another player chose', async () => {
    const { phones } = await secondGame();
    await save(phones[1], 1, { portrait: 'frog' });
    await save(phones[0], 2, { helped: true });
    const { seats } = phones[1].session.details.table;
    expect(seats).toMatchObject([{}, { portrait: 'frog' }, { helped: true }]);
  });
});

describe('a phone that is cut off', () => {
  test('says so within 10 s, blames nobody, and overrules nobody when it is back', async () => {
    const [ann, bob, cy] = await seatEveryone(new FakeRelay(), THREE, { target: 999 });
    cy.link.silence();
    for (let second = 1; second <= 30; second++) {
      await pass(1);
      expect(cy.session.seatStates).not.toContain('away');
      if (second >= 10) expect(cy.says).toContain('No connection');
      for (const seat of [0, 1]) cy.session.giveToBot(seat);
    }
    expect(offersFor(cy.session, 0)).toEqual([]);
    expect(ann.session.seatStates[2]).toBe('away');
    ann.session.giveToBot(2);
    await playHands([ann, bob], 1);
    const { totals } = ann.session.match;

    cy.link.restore();
    await pass(15);
    for (const { session } of [ann, bob, cy])
      expect(session.match.earlier[0].totals).toEqual(totals);
    expect([ann.session.people, bob.session.people]).toEqual([[0], [1]]);
    cy.press('Take seat');
    await pass(1);
    expect(cy.session.people).toEqual([2]);
  });

  test('finishes its own turn, which counts later, after a reload too', async () => {
    const phones = await seatEveryone(new FakeRelay(), ['Ann', 'Bob']);
    const [ann, bob] = phones;
    await untilTurnOf(bob, phones);
    const before = bob.moves;
    bob.link.silence();
    await pass(10);
    const made = bob.playTurn();
    expect(bob.says).toContain('not sent yet');
    await bob.stop();
    await bob.start();
    expect([ann.moves, bob.moves]).toEqual([before, [...before, ...made]]);
    bob.link.restore();
    await pass(5);
    expect(ann.moves).toEqual([...before, ...made]);
  });

  test('loses only that turn if a bot has played it meanwhile, and is told', async () => {
    const phones = await seatEveryone(new FakeRelay(), ['Ann', 'Bob']);
    const [ann, bob] = phones;
    await untilTurnOf(bob, phones);
    bob.link.silence();
    bob.playTurn();
    await pass(15);
    expect(ann.says).toContain('Bob is away');
    ann.session.giveToBot(1);
    await pass(0.1);
    bob.link.restore();
    await untilTurnOf(ann, [ann]);
    await pass(5);
    expect(bob.moves).toEqual(ann.moves);
    expect(bob.says).toContain('did not count');
  });

  test('gives way, if it played on alone at a relay that had forgotten the table', async () => {
    const relay = new FakeRelay();
    const phones = await seatEveryone(relay, THREE, { target: 999 });
    const [ann, bob, cy] = phones;
    await cy.stop();
    ann.session.giveToBot(2);
    await playHands([ann, bob], 1);
    const { totals } = ann.session.match;
    await Promise.all([ann.stop(), bob.stop()]);
    await pass(1);
    relay.restartEmpty();

    await cy.start();
    await pass(15);
    for (const seat of [0, 1]) cy.session.giveToBot(seat);
    await playHands([cy], 3);
    await Promise.all([ann.start(), bob.start()]);
    await pass(20);
    for (const { session } of phones)
      expect(session.match.earlier.map((hand) => hand.totals)).toEqual([totals]);
    expect(cy.says).toContain('did not count');
  });
});

test('a move stays on the screen while a change of seat that was asked for before it is on its way', async () => {
  const phones = await seatEveryone(new FakeRelay(), THREE);
  const [ann] = phones;
  await untilTurnOf(ann, phones);
  ann.session.play('d');
  ann.session.giveToBot(1);
  ann.playTurn();
  const { moves } = ann;
  for (let step = 0; step < 10; step++) {
    await pass(0.01);
    expect(ann.moves).toEqual(moves);
  }
});

describe('an absent player', () => {
  test('holds up no rename, join or Start now', async () => {
    const relay = new FakeRelay();
    const [ann, bob, cy] = await Promise.all(THREE.map(() => newPhone(relay)));
    const invitation = await settle(ann.open(setupOf([...THREE, 'Di'])));
    await settle(bob.join(invitation, 'Bob'));
    bob.link.silence();
    await settle(cy.join(invitation, 'Cy'), 1);
    ann.session.rename(ann.session.details.table.seats.with(0, { name: 'Anna Lee' }));
    cy.session.start();
    await pass(1);
    expect(namesOn(cy)).toEqual(['Anna Lee', 'Bob', 'Cy', 'Di']);
    expect([ann.session.started, cy.session.started]).toEqual([true, true]);
  });

  test('can take a turn days later, with no other phone there', async () => {
    const phones = await seatEveryone(new FakeRelay(), ['Ann', 'Bob'], { target: 999 });
    for (const phone of phones) await phone.stop();
    let hands = 0;
    for (let day = 0; hands < 2; day++) {
      expect(day).toBeLessThan(200);
      const phone = await phones[day % 2].start();
      await pass(1);
      phone.session.dealNext();
      await pass(1);
      phone.playTurn();
      await pass(1);
      hands = phone.session.details.hands.length;
      await phone.stop();
      await pass(1);
      vi.setSystemTime(Date.now() + 86_400_000);
    }
  });

  test('is present in a visible tab beside a hidden one, and after its clock is put back', async () => {
    const relay = new FakeRelay();
    const [ann, bob] = await seatEveryone(relay, ['Ann', 'Bob']);
    bob.controller.setPresence('hidden');
    await pass(1);
    expect(ann.session.seatStates[1]).toBe('away');
    vi.setSystemTime(Date.now() - 600_000);
    await newPhone(relay, bob.store);
    for (let second = 0; second < 30; second++) {
      await pass(1);
      expect(ann.session.seatStates[1]).toBe('present');
    }
  });

  test('is told of their turn by the title, while the page is hidden', async () => {
    const phones = await seatEveryone(new FakeRelay(), ['Ann', 'Bob']);
    const [ann, bob] = phones;
    const badges = [];
    Object.assign(navigator, {
      setAppBadge: async () => badges.push(1),
      clearAppBadge: async () => badges.push(0),
    });
    await untilTurnOf(ann, phones);
    bob.controller.setPresence('hidden');
    expect(globalThis.document.title).toBe('Kings Corner');
    ann.playTurn();
    await pass(1);
    expect(globalThis.document.title).toBe('Your turn · Kings Corner');
    bob.controller.setPresence('visible');
    expect([globalThis.document.title, badges, bob.presenter.prompt.urgent]).toEqual([
      'Kings Corner',
      [1, 0],
      true,
    ]);
  });
});

describe('a seat', () => {
  test('that a bot keeps goes to no newcomer, but to its player in any browser', async () => {
    const relay = new FakeRelay();
    const phones = await seatEveryone(relay, ['Ann', 'Bob']);
    const [ann, bob] = phones;
    const [stranger, other] = [await newPhone(relay), await newPhone(relay)];
    expect(await codeOf(other.join(phones.invitation, 'Bob'))).toBe('full');
    await bob.stop();
    ann.session.giveToBot(1);
    expect(await codeOf(stranger.join(phones.invitation, 'Di'))).toBe('full');
    await settle(other.join(phones.invitation, ' bob '));
    expect([other.session.people, namesOn(other)]).toEqual([[1], ['Ann', 'Bob']]);

    await bob.start();
    await pass(1);
    expect([bob.session.view.viewer, bob.says]).toEqual([
      undefined,
      expect.stringContaining('no seat'),
    ]);
  });

  test('goes by name, whoever comes first', async () => {
    const relay = new FakeRelay();
    const [ann, cy, guest] = await Promise.all(THREE.map(() => newPhone(relay)));
    const invitation = await settle(ann.open(setupOf(['Ann', '', 'Cy'])));
    await settle(Promise.all([cy.join(invitation, 'cy'), guest.join(invitation, '\u200b')]));
    expect([cy.session.people, guest.session.people]).toEqual([[2], [1]]);
    await pass(1);
    expect(namesOn(ann)).toEqual(['Ann', '', 'Cy']);
  });

  test('is still there after another game was started from the lobby', async () => {
    const relay = new FakeRelay();
    const [ann, bob] = await Promise.all([newPhone(relay), newPhone(relay)]);
    const invitation = await settle(ann.open(setupOf(THREE)));
    await settle(bob.join(invitation));
    await bob.controller.start('family');
    await pass(1);
    await settle(bob.join(invitation));
    expect(bob.session.people).toEqual([1]);
  });

  test('of someone who never moves can go to a bot, and be taken back', async () => {
    const phones = await seatEveryone(new FakeRelay(), ['Ann', 'Bob']);
    const [ann, bob] = phones;
    await untilTurnOf(bob, phones);
    await pass(61);
    expect(ann.says).toContain('Waiting for Bob');
    ann.press('Seats');
    offersFor(ann.dialog.session, 1)[0].run();
    await untilTurnOf(ann, [ann]);
    bob.press('Take seat');
    await untilTurnOf(bob, phones);
    ann.session.giveToBot(1);
    await pass(0.1);
    offersFor(ann.session, 1)
      .find(({ name }) => name === 'back')
      .run();
    await untilTurnOf(bob, phones);
  });
});

describe('the table', () => {
  test('takes new rules and another player without a new invitation', async () => {
    const relay = new FakeRelay();
    const phones = await seatEveryone(relay, ['Ann', 'Bob']);
    const [ann, bob] = phones;
    await playUntil(phones, () => ann.moves.length > 4);
    bob.session.changeSetup(setupOf(['Cy', 'Bob', 'Ann'], { mustPlay: true }));
    await pass(1);
    expect(ann.says).toContain('Waiting for 1 more player');
    const cy = await newPhone(relay);
    await settle(cy.join(phones.invitation, 'Cy'));
    await pass(1);
    expect([cy, bob, ann].map(({ session }) => session.view.viewer)).toEqual([0, 1, 2]);
    expect(ann.session.details.table.mustPlay).toBe(true);
    const stored = await ann.controller.saves.games('family');
    expect(stored.map((game) => [game.table.seats.length, Boolean(game.phones)]).sort()).toEqual([
      [2, false],
      [3, true],
    ]);
  });

  test('is cleared from the relay once all have its end, and a phone whose seat a bot has can play again', async () => {
    const relay = new FakeRelay();
    const [ann, bob] = await seatEveryone(relay, ['Ann', 'Bob'], { target: 0 });
    ann.session.giveToBot(1);
    await playUntil([ann], () => bob.session.handOver);
    await pass(10);
    expect(relay.retained.size).toBe(0);
    await ann.stop();
    await ann.start();
    await pass(10);
    expect(relay.retained.size).toBe(0);

    bob.press('Play again');
    await pass(1);
    expect([ann.session.handOver, relay.retained.size > 0]).toEqual([false, true]);
  });

  test('keeps its bots’ pace while a phone has a dialog open', async () => {
    const [ann] = await seatEveryone(new FakeRelay(), ['Ann', 'bot']);
    await untilTurnOf(ann, [ann]);
    ann.playTurn();
    const { length } = ann.moves;
    ann.controller.setCovered(true);
    await pass(1);
    expect(ann.moves.length).toBeGreaterThan(length);
  });

  test('is reached through a relay whose first messages take 7 s', async () => {
    const relay = new FakeRelay();
    const ann = await newPhone(relay);
    const invitation = await settle(ann.open(setupOf(['Ann', 'Bob'])));
    const bob = await newPhone(relay);
    const joined = bob.join(invitation);
    await pass(0.045);
    bob.link.silence(false, true);
    await pass(7);
    bob.link.restore();
    await settle(joined);
    expect(bob.session.people).toEqual([1]);
  });

  test('sends no more for a move in hand 99 than twice what it did in hand 2', async () => {
    async function bytesAMove(hand) {
      const [relay, secret] = [new FakeRelay(), 'a'.repeat(32)];
      relay.publish(secret, HISTORY_SLOT, copyAtHand(hand), true);
      const phones = [await newPhone(relay), await newPhone(relay)];
      for (const [seat, phone] of phones.entries())
        await settle(phone.join(writeInvitation(secret), THREE[seat]));
      const [{ session }] = phones;
      expect(session.details.hands).toHaveLength(hand - 1);
      await playUntil(phones, () => session.handOver);
      const sent = phones.flatMap(({ link }) => link.sent);
      return sent.reduce((sum, bytes) => sum + bytes) / session.log.step.count;
    }
    expect(await bytesAMove(99)).toBeLessThan(2 * (await bytesAMove(2)));
  });
});

describe('a table of the first protocol', () => {
  async function storeOf(name) {
    const store = memoryStore();
    const entries = Object.entries(readFixture(`89f2665/${name}`));
    const [, shared] = entries.find(([, value]) => value.phones);
    await store.update(
      ['current/family', `game/family/${shared.id}`],
      (_, at) => [shared.id, shared][at],
    );
    return [store, shared];
  }

  test('plays on to the end of its hand, though one phone was a few moves behind', async () => {
    const relay = new FakeRelay();
    const [[hostStore, host], [guestStore, guest]] = [
      await storeOf('saves'),
      await storeOf('guest-saves'),
    ];
    guest.phones.copy.log = guest.phones.copy.log.split(' p ').slice(0, -2).join(' p ') + ' p ';
    const phones = [await newPhone(relay, hostStore), await newPhone(relay, guestStore)];
    await pass(5);
    expect(phones[1].moves.join(' ')).toContain(host.moves);
    await playUntil(phones, () => phones.every(({ session }) => session.handOver));
    expect(phones[0].moves).toEqual(phones[1].moves);
  });

  test('is joined from what its phones left on the relay, which then tells them to update', async () => {
    const relay = new FakeRelay();
    const [, { phones, moves }] = await storeOf('saves');
    const message = { version: 1, device: phones.device, beat: 1, away: true, holds: phones.copy };
    relay.publish(phones.secret, 0, JSON.stringify(message), true);
    const bob = await newPhone(relay);
    await settle(bob.join(writeInvitation(phones.secret, 1), 'Bob'));
    expect([bob.moves.join(' '), bob.session.people]).toEqual([moves, [1]]);
    expect([...relay.retained.values()].map(([, , text]) => JSON.parse(text).version)).toContain(2);
  });
});

describe('a backup', () => {
  test('has the game, and no key to its table', async () => {
    const phones = await seatEveryone(new FakeRelay(), ['Ann', 'Bob']);
    const [ann] = phones;
    await playUntil(phones, () => ann.moves.length > 4);
    const backup = await gather(ann.controller.saves);
    expect(backup.games.map(({ moves }) => moves)).toEqual([ann.moves.join(' ')]);
    const { secret, device } = ann.session.table;
    expect(JSON.stringify(backup)).not.toMatch(RegExp(`${secret}|${device}`));
  });

  test('that has a key shows no hand, and connects to nothing, until the player joins', async () => {
    const relay = new FakeRelay();
    const phones = await seatEveryone(relay, ['Ann', 'Bob']);
    const other = await newPhone(relay);
    const { saves } = other.controller;
    const { added } = await planImport(saves, [phones[1].session.record]);
    await storeGames(saves, added);
    await other.controller.resume(added[0]);
    await pass(10);
    expect([other.session.view.viewer, other.link.sent]).toEqual([undefined, []]);
    expect(other.says).toContain('Join it from this phone?');

    await phones[1].stop();
    await settle(other.join(phones.invitation, 'Bob'));
    expect(other.session.view.viewer).toBe(1);
    expect(await saves.games('family')).toHaveLength(1);
  });
});
