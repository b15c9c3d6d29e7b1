import type { Move } from '../../../core/rules.ts';
import type { GameController } from '../../../play/controller.ts';
import { SOLITAIRE, isSolitaire } from '../rules/record.ts';
import { startSolitaire } from '../rules/rules.ts';
import { writePosition, type Position } from '../rules/position-code.ts';

/**
 * Puts a position on the table. The result says whether that made a `new` game, resumed one at the
 * `same` position, or resumed one that began there and has been played `further`.
 */
export async function playPosition(
  controller: Pick<GameController, 'saves' | 'start' | 'resume'>,
  { deal, moves }: Position,
): Promise<'new' | 'same' | 'further'> {
  const { log } = startSolitaire(deal).replay(moves);
  const fields = sharedFields(moves, writePosition(deal, log) ?? '');
  const games = (await controller.saves.games(SOLITAIRE, `${deal}-`)).filter(isSolitaire);
  // The sender's own game, or one that this position has opened before.
  const same = games.find((game) => game.moves === fields.moves);
  const known = same ?? games.find((game) => game.shared === fields.shared);
  await (known ? controller.resume(known) : controller.start(SOLITAIRE, deal, fields));
  return same ? 'same' : known ? 'further' : 'new';
}

/** The fields of a position that someone else played. A win from there is one with help. */
export const sharedFields = (moves: readonly Move[], shared: string) => ({
  moves: moves.join(' '),
  hints: 1,
  watched: true,
  shared,
  unmoved: true,
});
