import { family, solitaire, type Solution } from 'kings-corner/engine';

export const solution: Solution = solitaire(1).play('d').solve({ states: 1000 });
// @ts-expect-error -- there is no such level
family(1, { players: 3 }).botMoves('best');
