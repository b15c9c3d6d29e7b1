import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { blankRecord, resultLine } from '../../../src/core/record.ts';
import { checkGames, readBackup, writeBackup } from '../../../src/features/backup/file.ts';
import { saveFiles } from '../../../src/features/backup/save-files.ts';
import { gather, planImport, storeGames } from '../../../src/features/backup/transfer.ts';
import { readEntries } from '../../../src/features/statistics/entry.ts';
import { finishedMatch } from '../../../src/games/family/rules/match.ts';
import { inSlices } from '../../../src/worker/slices.ts';
import { statisticsOf } from '../../../src/features/statistics/statistics.ts';
import { complete } from '../../../src/core/task.ts';
import { FamilySession } from '../../../src/games/family/play/session.ts';
import { SolitaireSession } from '../../../src/games/solitaire/play/session.ts';
import { memoryStore } from '../../../src/storage/store.ts';
import { COUNTED, GAMES } from '../../support/games.js';
import { NOON, familyGame, savesWith, solitaireGame } from '../../support/records.js';
import { soaked } from '../../support/soak.js';

const RELEASED = readFileSync(new URL('../../fixtures/backup-v1.json', import.meta.url));
const TEXT = RELEASED.toString();
const FILE = JSON.parse(TEXT);

const read = (text) => readBackup(String(text), GAMES);
const check = (...games) => complete(checkGames(games, Object.values(COUNTED)));

async function importInto(saves, games) {
  const plan = await planImport(saves, check(...games).records);
  expect(await storeGames(saves, [...plan.added, ...plan.further])).toBe(true);
  return [plan.added.length, plan.further.length, plan.known];
}

describe('a backup of the first release', () => {
  test('imports for good, and a second time adds nothing', async () => {
    const { games, settings, current } = read(TEXT);
    expect(settings).toMatchObject({ felt: 'wine', largePrint: true });
    const saves = await savesWith();
    expect(await importInto(saves, games)).toEqual([9, 0, 0]);
    expect(await importInto(saves, games)).toEqual([0, 0, 9]);
    const { all } = statisticsOf(COUNTED.solitaire, await readEntries(saves, COUNTED.solitaire), {
      id: current.solitaire,
    });
    expect(all).toMatchObject({ played: 6, won: 4, unaided: 3, abandoned: 1 });
    expect((await saves.games('family', '7-'))[0].table.seats[0].name).toBe('Zoë 🂡');
  });

  const plain = JSON.stringify(FILE);
  const sorted = JSON.stringify(Object.fromEntries(Object.entries(FILE).sort()), null, '\t');
  test.each([
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['no line breaks', plain],
    ['indents and sorted keys', sorted],
    ['a greeting and a signature', `Here it is:\n\n${TEXT}\n-- \nAna`],
  ])('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(read(TEXT));
  });
});

test('a file nested a million deep is refused for that, and brackets in a name are not', () => {
  const nested = '['.repeat(1e6) + ']'.repeat(1e6);
  expect(read(TEXT.replace('"moves"', `"phones":${nested},"moves"`))).toEqual({ fault: 'tooDeep' });
  expect(read(`{"other":${nested}}`)).toEqual({ fault: 'notABackup' });
  const named = { ...FILE, note: `\\"${'['.repeat(100)}` };
  expect(read(JSON.stringify(named))).toEqual(read(TEXT));
});

test('a bad entry in a setting costs only itself, and is named', () => {
  const settings = { list: [4, 'x', null, 9], byDeal: { 4: 'd', 9: 0 }, felt: 7, sound: true };
  const fields = {
    list: v.optional(v.array(v.number()), () => []),
    byDeal: v.optional(v.record(v.string(), v.string()), () => ({})),
  };
  const backup = readBackup(JSON.stringify({ ...FILE, settings }), [
    { name: 'a', settings: fields },
  ]);
  expect(backup.settings).toMatchObject({ list: [4, 9], felt: 'green', sound: true });
  expect(backup.settings.byDeal).toEqual({ 4: 'd' });
  expect(backup.damagedSettings).toEqual(['felt', 'list', 'byDeal']);
});

test.each([
  ['Chrome, which refuses JSON,', true, 'downloading', 1],
  ['a browser whose tap has lapsed', false, 'needsTap', 0],
])('the export’s first press in %s', async (_, isActive, delivery, downloads) => {
  const [userActivation, click] = [{ isActive }, vi.fn()];
  async function share() {
    userActivation.isActive = false;
    throw new DOMException('', 'NotAllowedError');
  }
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers().unstubAllGlobals());
  vi.stubGlobal('navigator', { canShare: () => true, share, userActivation });
  vi.stubGlobal('document', { createElement: () => ({ click }) });
  expect(await saveFiles([new File(['{}'], 'backup.json')])).toBe(delivery);
  expect(click).toHaveBeenCalledTimes(downloads);
});

describe('an export', () => {
  test('holds every game that was played, a newer version’s too, in plain ASCII', async () => {
    const newer = { version: 99, game: 'solitaire', id: '5-a' };
    const dealt = { ...blankRecord(6), game: 'solitaire' };
    const saves = await savesWith([...FILE.games, newer, dealt]);
    saves.makeCurrent(FILE.games[6]);
    const [text, ...more] = complete(writeBackup(await gather(saves)));
    expect([text, more]).toEqual([expect.stringMatching(/^[ -~\n]+$/), []]);
    const { games, current } = read(text);
    expect(new Set(games)).toEqual(new Set([...FILE.games, newer]));
    expect(current).toEqual({ solitaire: FILE.games[6].id });
  });

  test('too large for one file comes in parts that each import', () => {
    const parts = complete(writeBackup(read(TEXT), 2000));
    expect(parts.length).toBeGreaterThan(2);
    expect(parts.flatMap((part) => read(part).games)).toEqual(FILE.games);
  });
});

describe('a bad file', () => {
  test.each([
    ['empty', ' \r\n'],
    ['notABackup', 'deal,moves\n4,n1'],
    ['notABackup', '{"games":[]}'],
    ['notABackup', 'null'],
    ['notABackup', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
    ['malformed', TEXT.replace('"deal":', '"deal"')],
    ['malformed', JSON.stringify({ ...FILE, games: {} })],
    ['malformed', TEXT.replace(/\}\s*$/, ',}')],
    ['newer', JSON.stringify({ ...FILE, version: 99 })],
    ['encoding', Buffer.from(TEXT, 'utf16le')],
  ])('is named as %s', (fault, text) => {
    expect(read(text)).toEqual({ fault });
  });

  test('cut off anywhere is named so', () => {
    const whole = TEXT.trimEnd();
    const faults = Array.from(whole.slice(1), (_, end) => read(whole.slice(0, end + 1)).fault);
    expect(new Set(faults)).toEqual(new Set(['cutOff']));
  });

  const [won, match] = [solitaireGame(0), familyGame(7, { target: 25 })];
  const otherStatus = match.result.status === 'won' ? 'lost' : 'won';
  test.each([
    ['deal', { ...won, deal: 0 }],
    ['moves', { ...won, undone: 'd' }],
    ['result', { ...solitaireGame(0, { status: 'open' }), result: won.result }],
    ['result', { ...won, result: { ...won.result, moveCount: 99 } }],
    ['result', { ...won, result: { ...won.result, line: 'd d' } }],
    ['hands', { ...match, hands: [{ deal: 7, moves: 'd p' }] }],
    ['moves', { ...match, moves: 'p p' }],
    ['result', { ...match, result: { ...match.result, status: otherStatus } }],
    ['result', { ...match, table: { ...match.table, target: 999 } }],
    [undefined, { ...won, version: 99 }],
  ])('loses only its game with a bad %s', (field, game) => {
    expect(check(won, game, match)).toEqual({
      records: [won, match],
      rejects: [{ place: 2, field }],
    });
  });

  // Short, since every run replays it.
  const SAMPLE = { ...FILE, games: [FILE.games[3], familyGame(21, { target: 5 })] };
  const BYTES = Buffer.from(JSON.stringify(SAMPLE));

  function expectOpensOrFault(bytes) {
    const backup = read(bytes);
    if (backup.fault)
      return expect(backup.fault).toMatch(/^(empty|notABackup|cutOff|malformed|newer)$/);
    const { records, rejects } = check(...backup.games);
    expect(records.length + rejects.length).toBe(backup.games.length);
    for (const record of records) {
      const Session = record.game === 'family' ? FamilySession : SolitaireSession;
      expect(new Session(record, {}).repaired).toBe(false);
    }
  }

  test('with any bytes changed is a fault, or games that open', () => {
    const edit = fc.tuple(fc.nat(BYTES.length), fc.nat(3), fc.uint8Array({ maxLength: 3 }));
    const spliced = (bytes, [at, gone, added]) =>
      Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + gone)]);
    const files = fc.oneof(
      fc.uint8Array(),
      fc.array(edit, { maxLength: 2 }).map((edits) => edits.reduce(spliced, BYTES)),
    );
    fc.assert(
      fc.property(files, (bytes) => void expectOpensOrFault(bytes)),
      { seed: 6, numRuns: soaked(200) },
    );
  });

  test('with any value changed is a fault, or games that open', () => {
    const pathsIn = (value) =>
      Object.entries(Object(value) === value ? value : {}).flatMap(([key, inner]) => [
        [key],
        ...pathsIn(inner).map((path) => [key, ...path]),
      ]);
    const values = fc.oneof(fc.jsonValue(), fc.nat(300), fc.constantFrom('family', 'won', 'd', ''));
    const survives = (path, value) => {
      const file = structuredClone(SAMPLE);
      path.slice(0, -1).reduce((outer, key) => outer[key], file)[path.at(-1)] = value;
      expectOpensOrFault(Buffer.from(JSON.stringify(file)));
    };
    fc.assert(fc.property(fc.constantFrom(...pathsIn(SAMPLE)), values, survives), {
      seed: 6,
      numRuns: soaked(200),
    });
  });
});

describe('two copies of a game', () => {
  const won = solitaireGame(0);
  const line = won.moves.split(' ');
  const at = (count, fields) =>
    solitaireGame(0, {
      status: 'open',
      moves: line.slice(0, count).join(' '),
      revision: count,
      ...fields,
    });

  async function merge(ours, theirs) {
    const saves = await savesWith([ours]);
    await importInto(saves, [theirs]);
    expect(await importInto(saves, [theirs])).toEqual([0, 0, 1]);
    return saves.game(ours.game, ours.id);
  }
  const bothWays = (one, other) => Promise.all([merge(one, other), merge(other, one)]);

  test('become the one played further, whatever the clocks said', async () => {
    for (const kept of await bothWays(at(20, { updated: NOON + 9, hints: 1 }), at(50)))
      expect(kept.moves).toBe(at(50).moves);
    expect(await merge(at(20, { revision: 90, hints: 1 }), at(50))).toMatchObject({
      revision: 91,
      hints: 1,
    });
  });

  test('keep a win, even when the other copy went on another way', async () => {
    for (const kept of await bothWays(won, at(0, { moves: 'd d d', revision: 900 }))) {
      expect([kept.moves, kept.result.status]).toEqual(['d d d', 'won']);
      expect(resultLine(kept)).toEqual(line);
    }
  });

  test('keep a match’s result with the hands that led to it', async () => {
    const match = familyGame(7, { target: 25 });
    const [{ deal, moves }] = match.hands;
    for (const kept of await bothWays(match, {
      ...match,
      deal,
      moves,
      hands: [],
      result: undefined,
    }))
      expect(kept).toMatchObject({ hands: match.hands, result: match.result });
  });

  test('within one file become one', async () => {
    const saves = await savesWith();
    expect(await importInto(saves, [at(5), won, at(9)])).toEqual([1, 0, 0]);
    expect((await saves.game('solitaire', won.id)).result).toEqual(won.result);
  });

  test('leave a newer version’s untouched', async () => {
    const saves = await savesWith([{ ...won, version: 99 }]);
    await importInto(saves, [won]);
    expect((await gather(saves)).games).toEqual([{ ...won, version: 99 }]);
  });
});

test('a match that was dealt on after its end was undone still shows how it ended', () => {
  const match = familyGame(7, { target: 25 });
  const hands = [...match.hands, { deal: match.deal, moves: match.moves }];
  const dealtOn = {
    ...match,
    hands,
    deal: 500,
    moves: '',
    result: { ...match.result, line: match.moves },
  };
  expect(complete(finishedMatch(dealtOn)).finished.map(({ deal }) => deal)).toEqual(
    hands.map(({ deal }) => deal),
  );
});

test('an import into a full store says that it failed', async () => {
  const store = memoryStore();
  const saves = await savesWith([], store);
  store.update = () => Promise.reject(new DOMException('Full', 'QuotaExceededError'));
  expect(await storeGames(saves, [solitaireGame(0)])).toBe(false);
});

test('checking lets other tasks run, and can be called off', async () => {
  function* endless() {
    for (;;) yield;
  }
  expect(await inSlices(endless(), AbortSignal.timeout(1))).toBeUndefined();
});
