import { FORMAT_VERSION, GAMES, isFromNewerVersion, readRecord } from '../../core/record.ts';
import type { GameName, GameRecord } from '../../core/record.ts';
import { isObject } from '../../core/shape.ts';
import { readSettings, type Settings } from '../../storage/settings.ts';
import { checkPlay, type Work } from '../statistics/playthrough.ts';

const FORMAT = 'kings-corner-backup';
export const LARGEST_MB = 20;
export const LARGEST_FILE = LARGEST_MB * 1024 * 1024;
/** Leaves room for an editor to indent the file, or to save it as UTF-16. */
const LARGEST_PART = LARGEST_FILE * 0.45;

/** The id of each kind's game in progress. */
export type Current = Partial<Record<GameName, string>>;

export interface Backup {
  readonly settings?: Settings;
  readonly current: Current;
  /** As they were found: see `checkGames`. */
  readonly games: readonly unknown[];
}

export interface FileFault {
  readonly fault: 'tooLarge' | 'empty' | 'notABackup' | 'cutOff' | 'malformed' | 'newer';
}

/** A game that cannot be imported. `place` counts from 1; without `field` it is a newer version's. */
export interface Reject {
  readonly place: number;
  readonly field?: string;
}

/** In plain ASCII, which every editor and mail program leaves alone. */
const jsonOf = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** One file, unless that would be too large to import; each is then a whole backup of its own. */
export function* writeBackup({ games, ...rest }: Backup, largest = LARGEST_PART): Work<string[]> {
  const head = jsonOf({ format: FORMAT, version: FORMAT_VERSION, ...rest }).slice(0, -1);
  const parts: string[][] = [[]];
  let size = 0;
  for (const game of games) {
    const line = jsonOf(game);
    if (size && size + line.length > largest) {
      parts.push([]);
      size = 0;
    }
    parts[parts.length - 1].push(line);
    size += line.length;
    yield;
  }
  return parts.map((lines) => `${head},"games":[\n${lines.join(',\n')}\n]}\n`);
}

/** JSON starts with an ASCII character, so UTF-16 shows by its zero bytes even without a mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Where the object that opens at `start` closes; undefined if the text ends first. */
function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let quoted = false;
  for (let place = start; place < text.length; place++) {
    const letter = text[place];
    if (letter === '"') quoted = !quoted;
    else if (quoted) place += Number(letter === '\\');
    else if (letter === '{') depth++;
    else if (letter === '}' && --depth === 0) return place + 1;
  }
  return undefined;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads a file's outer shape. */
export function readBackup(bytes: Uint8Array): Backup | FileFault {
  if (bytes.length > LARGEST_FILE) return { fault: 'tooLarge' };
  const text = decode(bytes).trim();
  if (!text) return { fault: 'empty' };
  if (!text.includes(`"${FORMAT}"`))
    return { fault: `{"format":"${FORMAT}"`.startsWith(text) ? 'cutOff' : 'notABackup' };
  let file = parse(text);
  if (file === undefined) {
    // A message may have put a greeting before it, and a signature after.
    const start = text.indexOf('{');
    const end = endOfObject(text, start);
    if (end === undefined) return { fault: start < 0 ? 'notABackup' : 'cutOff' };
    file = parse(text.slice(start, end));
    if (file === undefined) return { fault: 'malformed' };
  }
  if (!isObject(file) || file.format !== FORMAT) return { fault: 'notABackup' };
  if (isFromNewerVersion(file)) return { fault: 'newer' };
  const { version, settings, games } = file;
  if (version !== FORMAT_VERSION || !Array.isArray(games)) return { fault: 'malformed' };
  const current: Current = {};
  for (const game of GAMES) {
    const id = isObject(file.current) && file.current[game];
    if (typeof id === 'string') current[game] = id;
  }
  return { games, current, ...(isObject(settings) ? { settings: readSettings(settings) } : {}) };
}

/** Checks each game's shape, and replays its moves. `advance` is told how many are done. */
export function* checkGames(
  games: readonly unknown[],
  advance?: (done: number) => void,
): Work<{ records: GameRecord[]; rejects: Reject[] }> {
  const records: GameRecord[] = [];
  const rejects: Reject[] = [];
  for (const [index, value] of games.entries()) {
    const place = index + 1;
    const record = readRecord(value);
    if ('fault' in record) {
      rejects.push(record.fault === 'newer' ? { place } : { place, field: record.field });
    } else {
      const field = yield* checkPlay(record);
      if (field) rejects.push({ place, field });
      else records.push(record);
    }
    advance?.(place);
    yield;
  }
  return { records, rejects };
}
