export interface Action {
  readonly label: string;
  /** SVG path data on a square of 24, drawn as a line. In the bar it stands in for the label. */
  readonly icon?: string;
  run(): unknown;
}

export interface MenuItem extends Action {
  readonly note?: string;
  /** It opens a dialog in the menu's place, so the menu need not close first. */
  readonly opensDialog?: boolean;
}

/** What the bar under the table says. */
export interface Message {
  readonly text: string;
  readonly detail?: string;
  /** The first is the one most people want. */
  readonly actions?: readonly Action[];
  /** It announces how a game ended: in the `bar`, or on a card `over` a table with no card left in play. */
  readonly result?: 'bar' | 'over';
  /** A template to show between the words and the buttons. */
  readonly extra?: unknown;
  /** Small print, under that. */
  readonly note?: string;
  readonly dismiss?: Action;
  /** It calls for a player who may not be watching. */
  readonly urgent?: boolean;
  /** Its buttons are meant to be pressed several times in quick succession. */
  readonly repeatable?: boolean;
}

export interface Notice {
  readonly text: string;
  readonly action?: Action;
  /** It is only good news, so it waits until nothing else is being said, and soon leaves by itself. */
  readonly passing?: boolean;
}
