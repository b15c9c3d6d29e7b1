// Who has won the stored matches. Nothing of this is stored itself, so a reload or an import cannot upset it.
import { dateOf } from '../../../core/dates.ts';
import { splitMoves } from '../../../core/rules.ts';
import type { Task } from '../../../core/task.ts';
import { gamesInParts } from '../../../storage/in-parts.ts';
import type { Saves } from '../../../storage/saves.ts';
import { inSlices } from '../../../worker/slices.ts';
import { finishedMatch, handsOf } from '../rules/match.ts';
import { plainName } from '../rules/names.ts';
import { BOT_LEVELS, FAMILY, type FamilyRecord, type Seat } from '../rules/record.ts';
import type { People } from './people.ts';

/** A day of play ends at five in the morning, so that midnight does not cut an evening in two. */
export const DAY_ENDS_AT = 5;
const HOUR_MS = 3_600_000;

export const playDayOf = (instant: number): string => dateOf(instant - DAY_ENDS_AT * HOUR_MS);

/** A seat as it counts: a person under their name and portrait of today, or a bot. */
export interface Player extends Seat {
  /** The same for the same player in every match. */
  readonly key: string;
  readonly removed?: boolean;
}

export interface MatchResult {
  readonly players: readonly Player[];
  /** Their keys. */
  readonly winners: readonly string[];
}

/** Two seats of one name, or of none, are told apart by their order. */
export function playersOf(seats: readonly Seat[], people: People, at = Date.now()): Player[] {
  const kinds: string[] = [];
  return seats.map((seat) => {
    const person = seat.bot ? undefined : people.behind(seat.name, at);
    const { name, portrait = seat.portrait } = person ?? seat;
    const kind = seat.bot ?? `:${plainName(name)}`;
    const key = `${kinds.filter((other) => other === kind).length}${kind}`;
    kinds.push(kind);
    return { name, portrait, bot: seat.bot, key, removed: person?.removed };
  });
}

/** The match that a record is of. Each phone at a shared table has its own, whose `id` names that phone. */
const matchOf = ({ id, origin = id }: FamilyRecord): string => origin.replace(/-\w+_/, '_');

/** A last hand that was played again counts as it ended last, but a bot never takes a win away. */
function countedOf(records: readonly FamilyRecord[]): FamilyRecord[] {
  const isWon = (record?: FamilyRecord): boolean => record?.result?.status === 'won';
  const counted = new Map<string, FamilyRecord>();
  for (const record of [...records].sort((one, other) => one.started - other.started))
    if (isWon(record) || !isWon(counted.get(matchOf(record)))) counted.set(matchOf(record), record);
  return [...counted.values()];
}

function* winnersOf(record: FamilyRecord): Task<number[]> {
  const last = record.over && [...handsOf(record)].pop()?.after(splitMoves(record.moves));
  const stands = last && last.winners.length && last.status === record.result?.status;
  return (stands ? last : yield* finishedMatch(record))?.winners ?? [];
}

function* resultsOf(
  records: readonly FamilyRecord[],
  people: People,
  known: Map<string, number[]>,
): Task<MatchResult[]> {
  const results: MatchResult[] = [];
  for (const record of countedOf(records)) {
    const players = playersOf(record.table.seats, people, record.started);
    const ending = [record.id, record.result?.at, record.moves].join();
    const seats = known.get(ending) ?? (yield* winnersOf(record));
    known.set(ending, seats);
    const winners = seats.map((seat) => players[seat].key);
    if (winners.length) results.push({ players, winners });
    yield;
  }
  return results;
}

/** The winning seats of the matches that have been replayed in this visit. */
const knownWinners = new WeakMap<Saves, Map<string, number[]>>();

/** Each match takes a replay, so `wanted` can keep to those that matter. */
export async function readResults(
  saves: Saves,
  people: People,
  wanted: (record: FamilyRecord) => boolean = () => true,
): Promise<MatchResult[]> {
  const parts: FamilyRecord[][] = [];
  await saves.store.settled;
  for await (const records of gamesInParts(saves, FAMILY))
    parts.push((records as FamilyRecord[]).filter((record) => record.result && wanted(record)));
  const known = knownWinners.get(saves) ?? new Map<string, number[]>();
  knownWinners.set(saves, known);
  return (await inSlices(resultsOf(parts.flat(), people, known))) ?? [];
}

const hasPlayer = ({ players }: MatchResult, key: string): boolean =>
  players.some((player) => player.key === key);

/** By seat, the wins on the day of a match's result, among just its players. A shared win counts for each. */
export async function readTally(
  saves: Saves,
  people: People,
  match: FamilyRecord,
): Promise<number[]> {
  const dayOf = ({ result, updated }: FamilyRecord): string => playDayOf(result?.at ?? updated);
  const keys = playersOf(match.table.seats, people, match.started).map(({ key }) => key);
  const results = (
    await readResults(saves, people, (record) => dayOf(record) === dayOf(match))
  ).filter(
    (result) =>
      result.players.length === keys.length && keys.every((key) => hasPlayer(result, key)),
  );
  return keys.map((key) => results.filter(({ winners }) => winners.includes(key)).length);
}

export interface HeadToHead {
  readonly won: number;
  readonly lost: number;
}

/** One player beats another by winning a match that the other played and did not win. */
export function headToHead(
  results: readonly MatchResult[],
  one: string,
  other: string,
): HeadToHead {
  const beats = (winner: string, loser: string): number =>
    results.filter(
      (result) =>
        result.winners.includes(winner) &&
        hasPlayer(result, loser) &&
        !result.winners.includes(loser),
    ).length;
  return { won: beats(one, other), lost: beats(other, one) };
}

export interface PersonRecord {
  readonly person: Player;
  readonly played: number;
  readonly won: number;
  /** People first, and then bots. */
  readonly rivals: readonly (HeadToHead & { readonly rival: Player })[];
}

/** Everyone who has played under a name and has not been removed, with the most wins first. */
export function recordsOf(results: readonly MatchResult[]): PersonRecord[] {
  const everyone = [
    ...new Map(
      results.flatMap(({ players }) => players.map((one) => [one.key, one] as const)),
    ).values(),
  ];
  const people = everyone.filter(({ bot, name, removed }) => !bot && plainName(name) && !removed);
  const bots = BOT_LEVELS.flatMap((level) => everyone.filter(({ bot }) => bot === level));
  const records = people.map((person) => {
    const own = results.filter((result) => hasPlayer(result, person.key));
    const rivals = [...people, ...bots]
      .map((rival) => ({ rival, ...headToHead(own, person.key, rival.key) }))
      .filter(({ won, lost }) => won + lost > 0);
    const won = own.filter(({ winners }) => winners.includes(person.key)).length;
    return { person, played: own.length, won, rivals };
  });
  return records.sort((one, other) => other.won - one.won || one.played - other.played);
}
