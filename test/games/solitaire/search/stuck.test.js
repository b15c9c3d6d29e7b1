import { describe, expect, it } from 'vitest';
import { splitMoves } from '../../../../src/core/rules.ts';
import { startSolitaire } from '../../../../src/games/solitaire/rules/rules.ts';
import { isStuck } from '../../../../src/games/solitaire/search/stuck.ts';
import { complete } from '../../../../src/core/task.ts';
import { readData } from '../../../support/data.js';

describe('isStuck', () => {
  it.each(JSON.parse(readData('endings.json')))('deal $deal: $kind', ({ deal, moves, status }) => {
    const { log, fault } = startSolitaire(deal).replay(splitMoves(moves));
    expect(fault).toBeUndefined();
    expect(complete(isStuck(log.state))).toBe(status === 'lost');
  });
});
