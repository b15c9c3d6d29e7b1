export type Game = HTMLElementTagNameMap['kc-game'];
export type Action = Game['menuItems'][number];

/** Returns a function that shows, replaces or removes one entry of the game's menu. */
export function menuEntry(game: Game): (action?: Action) => void {
  let shown: Action | undefined;
  return (action) => {
    const others = game.menuItems.filter((item) => item !== shown);
    game.menuItems = action ? [...others, action] : others;
    shown = action;
  };
}
