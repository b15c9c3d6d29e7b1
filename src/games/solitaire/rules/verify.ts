import { resultLine, wholeLog } from '../../../core/record.ts';
import { splitMoves, type Move } from '../../../core/rules.ts';
import type { Task } from '../../../core/task.ts';
import type { SolitaireRecord } from './record.ts';
import { dealSolitaire, isWon, solitaire, type SolitaireState } from './rules.ts';

const MOVES_BETWEEN_PAUSES = 2000;

/** The position after these moves, or undefined if one of them cannot be played. */
function* endOf(deal: number, moves: readonly Move[]): Task<SolitaireState | undefined> {
  let state = dealSolitaire(deal);
  for (const [index, move] of moves.entries()) {
    const next = solitaire.play(state, move);
    if ('refused' in next) return undefined;
    state = next.state;
    if (index % MOVES_BETWEEN_PAUSES === 0) yield;
  }
  return state;
}

/** Replays all of a record. Returns the field that the rules contradict, if there is one. */
export function* verify(record: SolitaireRecord): Task<string | undefined> {
  const { deal, result } = record;
  const log = splitMoves(wholeLog(record));
  const end = yield* endOf(deal, log);
  if (!end) return 'moves';
  if (!result) return undefined;
  const line = resultLine(record);
  const same = result.line === undefined && line.length === log.length;
  const last = same ? end : yield* endOf(deal, line);
  const sound = last && line.length === result.moveCount;
  return sound && isWon(last) === (result.status !== 'lost') ? undefined : 'result';
}
