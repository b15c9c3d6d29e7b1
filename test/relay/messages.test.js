import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMessage, writeMessage } from '../../src/relay/messages.ts';
import { LARGEST_MESSAGE, LONGEST_TABLE_LOG } from '../../src/relay/protocol.ts';
import { EMPTY, extend, headOf, textOf } from '../../src/relay/table-log.ts';
import { sealOf } from '../../src/relay/wire/seal.ts';
import { pass, playUntil, seatEveryone, useFakeClock } from '../support/fake-phone.js';
import { FakeRelay } from '../support/fake-relay.js';

describe('a sealed message', () => {
  const SECRET = '00112233445566778899aabbccddeeff';
  const seal = sealOf(SECRET);
  const copy = { type: 'copy', after: EMPTY, entries: 'Ann d p', head: { count: 3, hash: 'abc' } };
  const text = writeMessage(copy);

  test('is read back as it was written, and shows the relay nothing', () => {
    const sealed = seal.close(text);
    expect(readMessage(seal.open(sealed))).toEqual(copy);
    expect(Buffer.from(sealed).includes('Ann')).toBe(false);
    expect(seal.close(text)).not.toEqual(sealed);
    expect(seal.table).not.toContain(SECRET.slice(0, 8));
  });

  test('does not open if it is forged, altered, cut, too large or noise', () => {
    const sealed = seal.close(text);
    expect(seal.open(sealOf('f'.repeat(32)).close(text))).toBeUndefined();
    expect(seal.open(seal.close(' '.repeat(LARGEST_MESSAGE)))).toBeUndefined();
    for (let byte = 0; byte < sealed.length; byte += 7) {
      expect(seal.open(sealed.with(byte, sealed[byte] ^ 1))).toBeUndefined();
      expect(seal.open(sealed.slice(0, byte))).toBeUndefined();
    }
  });

  test('fits the broker’s limit with the longest log, whatever is in it', () => {
    const anything = { apply: () => true, kindOf: () => 'move' };
    const entry = '"\u0001😀'.repeat(100);
    let log;
    for (let next; (next = extend(anything, log, [entry]));) log = next;
    const { length } = seal.close(writeMessage({ ...copy, entries: textOf(log) }));
    expect(length).toBeGreaterThan(LONGEST_TABLE_LOG - 2000);
    expect(length).toBeLessThan(LARGEST_MESSAGE);
  });
});

describe('a device', () => {
  useFakeClock();

  /** Ann's table at the start of Bob's turn, and a way to send it anything. */
  async function atBobsTurn() {
    const relay = new FakeRelay();
    const [ann, bob] = await seatEveryone(relay, ['Ann', 'Bob']);
    await playUntil([ann], () => bob.session.personToMove);
    const { table } = ann.session;
    const hear = (text, slot = 1) => table.connection.message(slot, text);
    const add = (entries, { device } = bob.session.table, after = headOf(table.log)) =>
      hear(writeMessage({ type: 'add', device, after, entries }));
    return { relay, ann, bob, table, hear, add };
  }

  test('takes legal moves from their player, and nothing from an addition with any other', async () => {
    const { table, add } = await atBobsTurn();
    const { log } = table;
    const faults = ['p', 'd d', 'undo', 'd undo', 'deal', 'start', 'd <b>', 'd ', ' d', 'd p d'];
    for (const entries of [...faults, '{"seat":5}', '{"setup":1}', '{']) add(entries);
    add('d', table);
    add('d', undefined, headOf(log.previous));
    expect(table.log).toBe(log);
    add('d');
    expect(textOf(table.log, log.count)).toBe('d');
  });

  test('is not changed by any other text', async () => {
    const { table, hear, add } = await atBobsTurn();
    const { log } = table;
    const copyOf = (entries) => writeMessage({ type: 'copy', after: EMPTY, entries, head: EMPTY });
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ minLength: 2 }), fc.json()),
        fc.jsonValue(),
        (text, holds) => {
          for (const sent of [text, copyOf(text), JSON.stringify({ version: 1, holds })])
            hear(sent);
          add(text);
          expect(table.log).toBe(log);
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });

  test('takes no replayed message for a sign of life', async () => {
    const { ann, bob, table, hear } = await atBobsTurn();
    const [pulse] = table.presence.pulsesOf(bob.session.table.device);
    bob.link.silence();
    for (let second = 0; second < 15; second++) {
      hear(writeMessage(pulse));
      await pass(1);
    }
    expect(ann.session.seatStates[1]).toBe('away');
    hear(writeMessage({ ...pulse, beat: pulse.beat + 9 }));
    expect(ann.session.seatStates[1]).toBe('present');
  });

  test('publishes the copies again when they have been spoiled', async () => {
    const { relay, table } = await atBobsTurn();
    for (const [secret, slot] of [...relay.retained.values()])
      relay.publish(secret, slot, '?', true);
    await pass(5);
    const heads = [...relay.retained.values()].map(([, , text]) => readMessage(text)?.head);
    expect(heads).toContainEqual(headOf(table.log));
  });

  test('notices a newer version', async () => {
    const { ann, hear } = await atBobsTurn();
    hear('{"version":3}');
    expect(ann.says).toContain('newer version');
  });
});
