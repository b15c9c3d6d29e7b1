import type { KcGame } from '../../ui/game/kc-game.ts';
import type { MenuItem } from '../../ui/message.ts';

export type Game = KcGame;

/** Returns a function that gives one entry of the game's menu its action, or with none removes it. */
export function menuEntry(
  game: Game,
  label: () => string,
  icon?: string,
): (run?: () => unknown) => void {
  let shown: MenuItem | undefined;
  return (run) => {
    const others = game.menuItems.filter((item) => item !== shown);
    shown = run && {
      get label() {
        return label();
      },
      icon,
      run,
    };
    game.menuItems = shown ? [...others, shown] : others;
  };
}
