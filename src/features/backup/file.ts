import * as v from 'valibot';
import { FORMAT_VERSION, isFromNewerVersion, isObject, readRecord } from '../../core/record.ts';
import { wholeNumber, type RecordFormat, type SavedGame } from '../../core/record.ts';
import type { Task } from '../../core/task.ts';
import { readSettings, type Settings, type StoredGame } from '../../storage/settings.ts';
import type { GameHistory } from '../../ui/game-definition.ts';

const FORMAT = 'kings-corner-backup';
export const LARGEST_MB = 20;
const LARGEST_FILE = LARGEST_MB * 1024 * 1024;
/** Leaves room for an editor to indent the file, or to save it as UTF-16. */
const LARGEST_PART = LARGEST_FILE * 0.45;
/** A backup is nested only a few levels deep. Far past that, a browser can neither copy nor store it. */
const DEEPEST = 32;

/** The id of each kind's game in progress. */
export type Current = Partial<Record<string, string>>;

export interface Backup {
  readonly settings?: Settings;
  /** The settings of which all or part could not be read. */
  readonly damagedSettings?: readonly string[];
  readonly current: Current;
  /** As they were found: see `checkGames`. */
  readonly games: readonly unknown[];
}

export interface FileFault {
  readonly fault:
    | 'tooLarge'
    | 'unreadable'
    | 'encoding'
    | 'empty'
    | 'notABackup'
    | 'cutOff'
    | 'malformed'
    | 'tooDeep'
    | 'newer';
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
export function* writeBackup({ games, ...rest }: Backup, largest = LARGEST_PART): Task<string[]> {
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

const fileSchema = v.object({
  version: wholeNumber(1, FORMAT_VERSION),
  settings: v.optional(v.unknown()),
  current: v.fallback(v.record(v.string(), v.fallback(v.optional(v.string()), undefined)), {}),
  games: v.array(v.unknown()),
});

/** A file's text. The reader honours the byte-order marks of UTF-8 and UTF-16. */
export function readFile(file: Blob): Promise<string | FileFault> {
  return new Promise((resolve) => {
    if (file.size > LARGEST_FILE) return resolve({ fault: 'tooLarge' });
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => resolve({ fault: 'unreadable' });
    reader.readAsText(file);
  });
}

/** Why a text has no JSON of a backup in it. */
function faultOf(text: string): FileFault['fault'] {
  const opening = `{"format":"${FORMAT}"`;
  if (!text) return 'empty';
  if (opening.startsWith(text)) return 'cutOff';
  if (text.includes([...FORMAT].join('\0'))) return 'encoding';
  if (!text.includes(`"${FORMAT}"`)) return 'notABackup';
  const count = (mark: string): number => text.split(mark).length;
  return count('{') > count('}') ? 'cutOff' : 'malformed';
}

function isTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += Number(mark === '\\');
    else if (mark === ']' || mark === '}') depth--;
    else if ((mark === '[' || mark === '{') && ++depth > DEEPEST) return true;
  }
  return false;
}

/** Reads a file's outer shape. */
export function readBackup(whole: string, games: readonly StoredGame[]): Backup | FileFault {
  const text = whole.trim();
  // A message may have put a greeting before it, and a signature after.
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  if (isTooDeep(json)) return { fault: text.includes(`"${FORMAT}"`) ? 'tooDeep' : 'notABackup' };
  let file: unknown;
  try {
    file = JSON.parse(json);
  } catch {
    return { fault: faultOf(text) };
  }
  if (!isObject(file) || file.format !== FORMAT) return { fault: 'notABackup' };
  if (isFromNewerVersion(file)) return { fault: 'newer' };
  const { success, output } = v.safeParse(fileSchema, file);
  if (!success) return { fault: 'malformed' };
  const damagedSettings: string[] = [];
  const settings = readSettings(output.settings, games, (field) => damagedSettings.push(field));
  return {
    games: output.games,
    current: output.current,
    ...(isObject(output.settings) && { settings }),
    ...(damagedSettings.length > 0 && { damagedSettings }),
  };
}

/** Checks each game's shape, and replays its moves. `advance` is told how many are done. */
export function* checkGames(
  games: readonly unknown[],
  known: readonly (RecordFormat & Pick<GameHistory, 'verify'>)[],
  advance?: (done: number) => void,
): Task<{ records: SavedGame[]; rejects: Reject[] }> {
  const records: SavedGame[] = [];
  const rejects: Reject[] = [];
  for (const [index, value] of games.entries()) {
    const place = index + 1;
    const record = readRecord(value, known);
    if ('fault' in record) {
      rejects.push(record.fault === 'newer' ? { place } : { place, field: record.field });
    } else {
      const [game] = known.filter(({ name }) => name === record.game);
      const field = yield* game.verify(record);
      if (field) rejects.push({ place, field });
      else records.push(record);
    }
    advance?.(place);
    yield;
  }
  return { records, rejects };
}
