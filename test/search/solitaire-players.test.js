import { describe, expect, it } from 'vitest';
import { PLAYERS } from '../../src/cli/solitaire-games.ts';
import { isWon } from '../../src/engine/solitaire/rules.ts';

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
const winsOf = (player, deals) => deals.filter((deal) => isWon(player(deal).state));

describe('the simple players, on deals 1 to 2,400', () => {
  it('plain wins exactly 20', () => {
    const wins = winsOf(PLAYERS.plain, range(1, 2400));
    expect(wins).toHaveLength(20);
    expect(wins.slice(0, 4)).toEqual([127, 223, 330, 407]);
  });

  it('tidy wins exactly 116', () => {
    expect(winsOf(PLAYERS.tidy, range(1, 2400))).toHaveLength(116);
  });
});
