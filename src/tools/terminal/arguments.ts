import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { LAST_DEAL, parseDealNumber } from '../../core/shuffle.ts';

const BAD_ARGUMENTS = 2;

/** A fault in what the user asked for, as opposed to one in the program. */
export class UsageError extends Error {}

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
    if (!(error instanceof UsageError)) throw error;
    console.error(`${error.message}\nUsage: ${usage}`);
    process.exitCode = BAD_ARGUMENTS;
  }
}

/** Refuses more words than a command takes. */
export function allowWords(words: readonly string[], most: number): void {
  if (words.length > most) throw new UsageError(`Unexpected argument "${words[most]}".`);
}

/** Reads DEALS: one number, or a range such as `1-2400`. */
export function parseDeals(text: string | undefined): number[] {
  if (text === undefined) throw new UsageError('Name a deal, or a range such as 1-2400.');
  const ends = text.split(/[-–]/).map(parseDealNumber);
  const [first, last] = [ends[0], ends.at(-1)];
  if (!first || !last || ends.length > 2) {
    throw new UsageError(
      `"${text}" is not a deal from 1 to ${LAST_DEAL}, or a range of them such as 1-2400.`,
    );
  }
  if (first > last) throw new UsageError(`The range "${text}" ends before it starts.`);
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** Reads an option's whole number, which may have separators: `300000`, `300,000`, `300_000`. */
export function parseCount(option: string, text: string, most: number): number {
  const count = Number(text.replace(/[,_](?=\d{3}(\D|$))/g, ''));
  if (!Number.isInteger(count) || count < 1 || count > most) {
    throw new UsageError(`--${option} takes a whole number from 1 to ${most}, not "${text}".`);
  }
  return count;
}

/** npm moves to the package's root, and leaves the user's own directory in INIT_CWD. */
export const userPath = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
