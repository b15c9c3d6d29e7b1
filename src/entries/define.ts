import { define } from '../ui/table/define.ts';
import { KcClock } from '../ui/game/kc-clock.ts';
import { KcGame } from '../ui/game/kc-game.ts';

declare global {
  interface HTMLElementTagNameMap {
    'kc-clock': KcClock;
    'kc-game': KcGame;
  }
}

define('kc-clock', KcClock);
define('kc-game', KcGame);
