import 'kings-corner/kc-game.js';

export const moves: string[] | undefined = document.querySelector('kc-game')?.moves;
