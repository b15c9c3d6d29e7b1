import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TableLog } from '../../src/games/family/features/phones/table-log.ts';
import { invitationLink, readInvitation, writeInvitation } from '../../src/relay/invitation.ts';
import { readMessage, writeMessage } from '../../src/relay/messages.ts';
import { LARGEST_MESSAGE, LONGEST_TABLE_LOG } from '../../src/relay/protocol.ts';
import { SharedTable } from '../../src/relay/shared-table.ts';
import { sealOf } from '../../src/relay/wire/seal.ts';

const SECRET = '00112233445566778899aabbccddeeff';
const [ANN, BOB] = ['aaaaaaaaaaaa', 'bbbbbbbbbbbb'];
const COPY = {
  setup: {
    table: { seats: [{ name: '' }, { name: '' }], target: 25, kingsFirst: false, drawAtEnd: false },
    seed: 1,
  },
  seating: {
    number: 1,
    started: true,
    places: [
      { holder: ANN, name: 'Ann' },
      { holder: BOB, name: 'Bob' },
    ],
  },
  log: 'd p ',
};

describe('an invitation', () => {
  const code = writeInvitation(SECRET);
  const link = invitationLink('https://cards.example/app/#old', SECRET);

  test.each([
    code,
    link,
    ` ${code.toUpperCase()}\r\n`,
    `Come and play! ${link} See you`,
    `Here are 2 ways: "${code}".`,
    `<${link}>`,
    `${link.slice(0, 50)}\n${link.slice(50)}`,
    `\ufeff${code.replaceAll('-', '\u2013')}\u200b`,
    encodeURIComponent(link),
  ])('is read from %j', (text) => expect(readInvitation(text)).toEqual({ secret: SECRET }));

  test('says so if it is cut off, anywhere', () => {
    for (let lost = 1; lost <= code.length; lost++)
      expect(readInvitation(link.slice(0, -lost)), `${lost}`).toEqual({ fault: 'cutOff' });
  });

  test.each([
    [code.replace('00', '01'), 'altered'],
    [code.replace('00', '0'), 'altered'],
    [code.replace('1-', '2-'), 'newer'],
    ['https://cards.example/app/?deal=4', 'notAnInvitation'],
    ['', 'notAnInvitation'],
    [code.padEnd(5000), 'notAnInvitation'],
  ])('names the fault %#', (text, fault) => expect(readInvitation(text)).toEqual({ fault }));
});

describe('a sealed message', () => {
  const seal = sealOf(SECRET);
  const text = writeMessage({ device: ANN, beat: 1, away: false, holds: COPY });

  test('is read back as it was written, and shows the relay nothing', () => {
    const sealed = seal.close(text);
    expect(readMessage(seal.open(sealed)).holds).toEqual(COPY);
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

  test('fits the broker’s limit with the longest log and names', () => {
    const place = { holder: ANN, name: '\u0001'.repeat(40) };
    const seating = { ...COPY.seating, places: Array(6).fill(place) };
    const setup = { table: { seats: Array(6).fill({ ...place, formerName: place.name }) } };
    const holds = { setup, seating, proposal: seating, log: 'd'.repeat(LONGEST_TABLE_LOG) };
    expect(seal.close(writeMessage({ holds })).length).toBeLessThan(LARGEST_MESSAGE);
  });
});

describe('a device', () => {
  function seated() {
    const device = { now: 0, sent: [] };
    const allows = (copy) => Boolean(TableLog.of(copy));
    device.table = new SharedTable(
      { device: ANN, copy: COPY },
      { allows, changed() {}, now: () => device.now },
    );
    device.table.attach({ send: (...message) => device.sent.push(message), close() {} });
    device.table.online(true);
    device.hear = (holds, beat = 1) =>
      device.table.message(1, writeMessage({ device: BOB, beat, away: false, holds }));
    return device;
  }

  test('takes legal moves, and nothing from a log with one that is not', () => {
    const { table, hear } = seated();
    const faults = ['p ', 'd d ', 'undo ', 'd undo ', 'deal ', 'd <b> ', 'd', 'd  ', ' d '];
    for (const more of faults) hear({ ...COPY, log: COPY.log + more });
    hear({ ...COPY, log: 'd ' });
    hear({ ...COPY, log: 'd p d ', seating: { ...COPY.seating, number: 9, places: [] } });
    expect(table.replica.copy).toEqual(COPY);
    hear({ ...COPY, log: 'd p d ' });
    expect(table.replica.copy.log).toBe('d p d ');
  });

  test('is not changed by any other text', () => {
    const { table } = seated();
    const garbled = fc.oneof(
      fc.string(),
      fc.json(),
      fc.jsonValue().map((holds) => writeMessage({ device: BOB, beat: 1, away: false, holds })),
    );
    fc.assert(
      fc.property(garbled, (text) => {
        table.message(1, text);
        expect(table.replica.copy).toBe(COPY);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('takes no replayed message for a sign of life', () => {
    const device = seated();
    device.hear(COPY, 5);
    device.now += 11_000;
    device.hear(COPY, 5);
    expect(device.table.absent).toEqual([BOB]);
    device.hear(COPY, 6);
    expect(device.table.absent).toEqual([]);
  });

  test('publishes its copy again when its slot has been spoiled', () => {
    const { table, sent } = seated();
    sent.length = 0;
    table.message(0, undefined);
    table.tick();
    expect(sent.map(([slot, text, kept]) => [slot, readMessage(text).holds, kept])).toEqual([
      [0, COPY, true],
    ]);
  });

  test('notices a newer version', () => {
    const { table } = seated();
    table.message(1, '{"version":2}');
    expect(table.outdated).toBe(true);
  });
});
