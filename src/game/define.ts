import { define } from '../table/define.ts';
import { KcClock } from './kc-clock.ts';
import { KcGame } from './kc-game.ts';

declare global {
  interface HTMLElementTagNameMap {
    'kc-clock': KcClock;
    'kc-game': KcGame;
  }
}

define('kc-clock', KcClock);
define('kc-game', KcGame);
