import { firstOf, lastIndexWhere } from '../../../core/arrays.ts';
import { countOnce, isWin, outcomeOf } from '../../../core/counting.ts';
import type { Saves } from '../../../storage/saves.ts';
import { SOLITAIRE, groupOf, isSolitaire, solitaireFormat } from '../rules/record.ts';
import type { SolitaireRecord } from '../rules/record.ts';
import { gamesInParts } from '../../../storage/in-parts.ts';

/** Where a win stands among the player's games, counted as the statistics count them. */
export interface Standing {
  /** Wins in a row, up to this one; and how many of the last of those were of its grade. */
  readonly streak: number;
  readonly runAtGrade: number;
  /** The best time of the other unaided wins of its group. */
  readonly bestTime?: number;
}

const endOf = ({ result, updated }: SolitaireRecord): number => result?.at ?? updated;

export function standingOf(win: SolitaireRecord, stored: readonly SolitaireRecord[]): Standing {
  const others = stored.filter((one) => one.id !== win.id && solitaireFormat.isBegun(one));
  const attempts = [...others, win]
    .sort((one, other) => endOf(one) - endOf(other))
    .map((record) => ({ ...record, outcome: outcomeOf(record) }));
  const games = countOnce(attempts);
  const earlier = games.filter((game) => endOf(game) <= endOf(win));
  const runOf = (holds: (game: SolitaireRecord) => boolean): number =>
    earlier.length - 1 - lastIndexWhere(earlier, (game) => !isWin(game.outcome) || !holds(game));
  const times = games
    .filter((game) => game.id !== win.id && game.outcome === 'won')
    .flatMap((game) => (groupOf(game) === groupOf(win) && game.result ? game.result.elapsed : []));
  return {
    streak: runOf(() => true),
    runAtGrade: runOf(({ grade }) => grade === win.grade),
    bestTime: firstOf(times.sort((one, other) => one - other)),
  };
}

export async function readStanding(saves: Saves, win: SolitaireRecord): Promise<Standing> {
  const parts: SolitaireRecord[][] = [];
  for await (const records of gamesInParts(saves, SOLITAIRE))
    parts.push(records.filter(isSolitaire));
  return standingOf(win, parts.flat());
}
