// The entries of a shared table's log that are not moves.

export const UNDO = 'undo';
/** The next hand, or after the last one a rematch. */
export const DEAL = 'deal';
/** Deals though some seats are free. Bots play those until someone takes them. */
export const START = 'start';

/** A change of rules or seats is its JSON, in which a space would end the entry. */
export const entryOf = (change: object): string =>
  JSON.stringify(change).replaceAll(' ', '\\u0020');
