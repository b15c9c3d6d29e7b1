import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SolitaireInput } from '../../../../src/games/solitaire/ui/input.ts';
import { PACE_MS, sessionOf, startSession } from '../../../support/solitaire-session.js';
import { LONG_PILES } from '../../../support/solitaire-games.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function start(position) {
  const session = startSession(position);
  const refuse = vi.fn();
  return { session, refuse, input: new SolitaireInput(session, { refuse }, () => false) };
}

/** Deal 19 has a Ten and a Nine in the west, a Jack in the east and a space in the north. */
const RUN = { deal: 19, moves: ['n1', 'd', 'tw'] };
const WAY = ['wn', 'we', 'ne'];

test('a run goes over a move at a time, and one undo takes it back, after a reload too', async () => {
  const { session, input } = start(RUN);
  expect(session.play('we')).toMatchObject({ refused: 'crossNeedsLower' });
  expect(input.movesFrom('w', 1)).toContain('we');
  input.attempt({ from: 'w', to: 'e' });
  expect(session.log.moves).toEqual([...RUN.moves, WAY[0]]);
  await vi.advanceTimersByTimeAsync(3 * PACE_MS);
  expect(session.log.moves).toEqual([...RUN.moves, ...WAY]);
  const reloaded = sessionOf(session.record);
  reloaded.stepWhole(-1);
  expect(reloaded.log.moves).toEqual(RUN.moves);
});

test.each([
  ['a tap on the stock', (input) => input.attempt({ from: 'd' }), [...WAY, 'd']],
  ['a tap on a card that is passing', (input) => input.attempt({ from: 'n' }), WAY],
  ['undo and redo', (input) => [input.undo(), input.redo()], WAY],
])('%s never leaves a run half way', (_, interrupt, moves) => {
  const { session, input } = start(RUN);
  input.attempt({ from: 'w', to: 'e' });
  interrupt(input);
  expect(session.log.moves).toEqual([...RUN.moves, ...moves]);
});

test('a run with no way is not lit, stays where it is, and says why', () => {
  const { session, input, refuse } = start(LONG_PILES);
  expect(input.movesFrom('c', 4)).not.toContain('ce');
  input.attempt({ from: 'c', to: 'e' });
  expect(session.log.moves).toEqual(LONG_PILES.moves);
  expect(refuse).toHaveBeenCalledWith('run.impossible', 'ce', 'c');
});
