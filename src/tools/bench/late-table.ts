import { DEAL, START } from '../../games/family/features/phones/entries.ts';
import { setupEntry } from '../../games/family/features/phones/seating.ts';
import { tableRules, type TableState } from '../../games/family/features/phones/table-rules.ts';
import { writeMessage } from '../../relay/messages.ts';
import { EMPTY, extend, headOf, textOf, type TableStep } from '../../relay/table-log.ts';

const SETUP = {
  seats: [{ name: 'Ann' }, { name: 'Bob' }],
  ...{ target: 25, handCount: 99, kingsFirst: false, drawAtEnd: false },
};
const HOST = '000000000000';

/** What a broker would retain of a table at which Ann and Bob have just dealt this hand. */
export function copyAtHand(hand: number): string {
  let log = extend(tableRules, undefined, [setupEntry(SETUP, HOST, [], 0), START]);
  for (;;) {
    const { match } = (log as TableStep<TableState>).state;
    if (match.earlier.length === hand - 1) break;
    const [move = DEAL] = match.log.rules.legalMoves(match.log.state);
    log = extend(tableRules, log, [move]);
  }
  return writeMessage({ type: 'copy', after: EMPTY, entries: textOf(log), head: headOf(log) });
}
