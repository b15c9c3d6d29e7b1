import { define } from '../table/define.ts';
import type { Parts } from './assemble.ts';
import { KcClock } from './kc-clock.ts';
import { KcGame, setParts } from './kc-game.ts';

declare global {
  interface HTMLElementTagNameMap {
    'kc-clock': KcClock;
    'kc-game': KcGame;
  }
}

export function defineGame(parts: Parts): void {
  setParts(parts);
  define('kc-clock', KcClock);
  define('kc-game', KcGame);
}
