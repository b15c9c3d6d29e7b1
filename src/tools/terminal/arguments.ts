import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { LAST_DEAL, parseDealNumber } from '../../core/shuffle.ts';

const FAILED = 1;
const BAD_ARGUMENTS = 2;
/** Paths, and Node's own messages, repeat an argument whole. */
const LONGEST_MESSAGE = 600;
const LONGEST_QUOTE = 60;

/** A fault in what the user asked for, as opposed to one in the program. */
export class UsageError extends Error {}

/**
 * Makes text from outside fit to print: with its middle left out if it is too long, and without
 * control characters, which a terminal would obey.
 */
function shortened(text: string, longest: number): string {
  const half = longest / 2;
  const short = text.length > longest ? `${text.slice(0, half)}…${text.slice(-half)}` : text;
  return short.replace(/(?!\n)\p{Cc}/gu, '\ufffd');
}

/** A user's word, as a message repeats it. */
export const quoted = (word: string): string => `"${shortened(word, LONGEST_QUOTE)}"`;

export interface Arguments<Name extends string> {
  readonly words: string[];
  readonly options: Partial<Record<Name, string>>;
}

function readArguments<Name extends string>(names: readonly Name[]): Arguments<Name> {
  try {
    const { positionals, values } = parseArgs({
      options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
      allowPositionals: true,
    });
    return { words: positionals, options: values as Arguments<Name>['options'] };
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

const isFileError = (error: unknown): error is Error => error instanceof Error && 'path' in error;

/** Runs a command whose options each take a value. A UsageError ends it with status 2. */
export async function runCommand<Name extends string>(
  usage: string,
  optionNames: readonly Name[],
  command: (given: Arguments<Name>) => void | Promise<void>,
): Promise<void> {
  if (process.argv.includes('--help') || process.argv.includes('-h')) {
    return console.log(`Usage: ${usage}`);
  }
  try {
    await command(readArguments(optionNames));
  } catch (error) {
    const isUsage = error instanceof UsageError;
    if (!isUsage && !isFileError(error)) throw error;
    console.error(shortened(error.message, LONGEST_MESSAGE));
    if (isUsage) console.error(`Usage: ${usage}`);
    process.exitCode = isUsage ? BAD_ARGUMENTS : FAILED;
  }
}

/** Refuses more words than a command takes. */
export function allowWords(words: readonly string[], most: number): void {
  if (words.length > most) throw new UsageError(`Unexpected argument ${quoted(words[most])}.`);
}

/** Reads DEALS: one number, or a range such as `1-2400`. */
export function parseDeals(text: string | undefined): number[] {
  if (text === undefined) throw new UsageError('Name a deal, or a range such as 1-2400.');
  const ends = text.split(/[-–]/).map(parseDealNumber);
  const [first, last] = [ends[0], ends.at(-1)];
  if (!first || !last || ends.length > 2) {
    throw new UsageError(
      `${quoted(text)} is not a deal from 1 to ${LAST_DEAL}, or a range of them such as 1-2400.`,
    );
  }
  if (first > last) throw new UsageError(`The range ${quoted(text)} ends before it starts.`);
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** Reads an option's whole number, which may have separators: `300000`, `300,000`, `300_000`. */
export function parseCount(option: string, text: string, most: number): number {
  const count = Number(text.replace(/[,_](?=\d{3}(\D|$))/g, ''));
  if (!Number.isInteger(count) || count < 1 || count > most) {
    throw new UsageError(
      `--${option} takes a whole number from 1 to ${most}, not ${quoted(text)}.`,
    );
  }
  return count;
}

/** npm moves to the package's root, and leaves the user's own directory in INIT_CWD. */
export const userPath = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
