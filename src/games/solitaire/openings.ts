import type { GameOpenings } from '../../ui/game-definition.ts';
import { dailyDeal } from './daily/deals.ts';
import { SOLITAIRE } from './rules/record.ts';
import { readPosition } from './share/link.ts';
import { playPosition } from './share/play-position.ts';

export const openings: GameOpenings = {
  dailyDeal,
  async openPosition(controller, code) {
    const position = readPosition(code);
    if ('fault' in position) return false;
    if (position.moves.length) await playPosition(controller, position);
    else await controller.open(SOLITAIRE, position.deal);
    return true;
  },
};
