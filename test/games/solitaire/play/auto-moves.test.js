import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { solitaireGame } from '../../../../src/games/solitaire/definition.ts';
import { obviousFinish } from '../../../../src/games/solitaire/play/obvious-finish.ts';
import { safeMove, tapMove } from '../../../../src/games/solitaire/rules/auto-moves.ts';
import { readSettings } from '../../../../src/storage/settings.ts';
import { PLAYERS } from '../../../../src/tools/players/solitaire.ts';
import { FINISHING, NEARLY_WON } from '../../../support/solitaire-games.js';
import {
  PACE_MS,
  positionOf,
  sessionOf,
  startSession,
} from '../../../support/solitaire-session.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());
const pass = () => vi.advanceTimersByTimeAsync(60 * PACE_MS);

/** A game just before a move that leaves a card which can no longer be needed. */
const { previous, move } = PLAYERS.fair(4).steps.find(({ state }) => safeMove(state));
const BEFORE = { deal: 4, moves: PLAYERS.fair(4).moves.slice(0, previous.count) };

describe('cards that can no longer be needed', () => {
  it('go home when asked, and one undo or redo spans them, after a reload too', async () => {
    const session = startSession(BEFORE);
    session.playByHand(move, true);
    await pass();
    const { moves, state } = session.log;
    expect(moves.length).toBeGreaterThan(BEFORE.moves.length + 1);
    expect(safeMove(state)).toBeUndefined();

    const reloaded = sessionOf(session.record);
    reloaded.stepWhole(-1);
    expect(reloaded.log.moves).toEqual(BEFORE.moves);
    reloaded.stepWhole(1);
    expect(reloaded.log.moves).toEqual(moves);
  });

  it('stay after a bare play, and a bare undo takes back one move', async () => {
    const session = startSession(BEFORE);
    session.play(move);
    await pass();
    expect(session.log.moves).toEqual([...BEFORE.moves, move]);
    session.undo();
    session.playByHand(move, true);
    await pass();
    const { moves } = session.log;
    session.undo();
    await pass();
    expect(session.log.moves).toEqual(moves.slice(0, -1));
    session.play(moves.at(-1));
    expect(session.record.followed ?? []).not.toContain(moves.length);
  });

  it('do not include an Ace, which a King may need', () => {
    expect(tapMove(positionOf(4), 'n')).toBe('n1');
    expect(safeMove(positionOf(4))).toBeUndefined();
  });

  it('are sent for a new player, and not for one who has played before', () => {
    const games = [solitaireGame()];
    expect(readSettings(undefined, games).autoHome).toBe(true);
    expect(readSettings({ version: 1, felt: 'blue' }, games).autoHome).toBe(false);
  });
});

it('plain sailing is played to a win of the player’s own, which one undo takes back', async () => {
  expect(obviousFinish(positionOf(4))).toEqual([]);
  expect(obviousFinish(positionOf(4, NEARLY_WON.moves))).toEqual([]);
  const moves = FINISHING.moves.slice(0, -2);
  const session = startSession({ deal: 4, moves });
  session.finishWith(obviousFinish(session.log.state));
  await pass();
  expect(session.record.result).toMatchObject({ status: 'won', aided: false });
  session.stepWhole(-1);
  expect(session.log.moves).toEqual(moves);
});

it('a tap never moves a lone card from one space to another', () => {
  const state = positionOf(255, ['cs', 'ns']);
  expect(tapMove(state, 'w')).toBeUndefined();
  expect(tapMove(state, 's')).toBe('sn');
});
