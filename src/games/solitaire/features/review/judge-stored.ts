// Judges each finished game once, for the player's progress.
import { countOnce, outcomeOf } from '../../../../core/counting.ts';
import { resultLine } from '../../../../core/record.ts';
import type { GameController } from '../../../../play/controller.ts';
import type { Preferences } from '../../../../play/preferences.ts';
import { gamesInParts } from '../../../../storage/in-parts.ts';
import type { Saves } from '../../../../storage/saves.ts';
import { SOLITAIRE, isSolitaire, type SolitaireRecord } from '../../rules/record.ts';
import { startSolitaire } from '../../rules/rules.ts';
import type { Findings } from './findings.ts';
import { judge } from './judge.ts';
import { inOrder, type JudgedGame, type ProgressSettings } from './progress.ts';

/** Games further back than this are left unjudged. */
const JUDGED_BACK = 20;
const MOST_KEPT = 100;
/** A game with more hints than this says little about how the player plays. */
const MOST_HINTS = 10;

export interface Judging {
  readonly controller: Pick<GameController, 'saves' | 'searcher'>;
  readonly preferences: Preferences<ProgressSettings>;
}

/** A game that has branched is still one game. */
const gameOf = ({ id, origin }: SolitaireRecord): string => origin ?? id;
const endOf = ({ result }: SolitaireRecord): number => result?.at ?? 0;

/** Whether it has ended, with moves that were the player's own. */
const isJudgeable = ({ result, shared, hints }: SolitaireRecord): boolean =>
  result !== undefined && result.status !== 'watched' && !shared && hints <= MOST_HINTS;

/** Those that this tab knows of, and any that another has judged. */
async function readJudged({ controller, preferences }: Judging): Promise<JudgedGame[]> {
  const { judgedGames = [] } = (await controller.saves.settings()) as Partial<ProgressSettings>;
  return inOrder([...preferences.values.judgedGames, ...judgedGames]);
}

/** Keeps complete findings, if they are of the moves that ended this game and it has none yet. */
export async function noteJudged(
  services: Judging,
  record: SolitaireRecord,
  { moves, mistakes }: Findings,
): Promise<void> {
  if (!isJudgeable(record) || resultLine(record).join() !== moves.join()) return;
  const judged = await readJudged(services);
  if (!judged.some(({ id }) => id === gameOf(record)))
    judged.push({
      id: gameOf(record),
      at: endOf(record),
      habits: mistakes.map((one) => one.habit),
    });
  const judgedGames = inOrder(judged).slice(-MOST_KEPT);
  services.preferences.change({ judgedGames });
}

/** Latest first. */
async function lastGames(saves: Saves): Promise<SolitaireRecord[]> {
  const ended: SolitaireRecord[] = [];
  for await (const records of gamesInParts(saves, SOLITAIRE))
    ended.push(...records.filter(isSolitaire).filter(isJudgeable));
  const attempts = ended
    .sort((one, other) => endOf(one) - endOf(other))
    .map((record) => ({ ...record, outcome: outcomeOf(record) }));
  return countOnce(attempts).slice(-JUDGED_BACK).reverse();
}

/** Judges those of the last games that have not been. It tells how many are left, as it goes. */
export async function judgeStored(
  services: Judging,
  signal: AbortSignal,
  onProgress?: (left: number) => void,
): Promise<void> {
  const { saves, searcher } = services.controller;
  const judged = new Set((await readJudged(services)).map(({ id }) => id));
  const due = (await lastGames(saves)).filter((record) => !judged.has(gameOf(record)));
  for (const [place, record] of due.entries()) {
    if (signal.aborted) return;
    onProgress?.(due.length - place);
    const game = { deal: record.deal, moves: resultLine(record) };
    if (startSolitaire(game.deal).replay(game.moves).fault) continue;
    for await (const findings of judge(searcher, game, signal))
      if (!findings.suspects.length) await noteJudged(services, record, findings);
  }
  onProgress?.(0);
}
