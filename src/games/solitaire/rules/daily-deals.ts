import { addDays, dateOf, dayNumber } from '../../../core/dates.ts';
import { dailyFields, type SolitaireRecord } from './record.ts';

export const FIRST_DATE = '2026-01-01';
/** Far above the deals that New hands out, so that a daily deal is new to everyone. */
const FIRST_CANDIDATE = 900_001;
const BITS_PER_DIGIT = 4;
/** A friend who sends today's deal from the other side of the world can be this far ahead. */
const DAYS_AHEAD = 2;

/**
 * Which candidates are daily deals: a bit each, high bits first. Calendars and streaks everywhere
 * depend on it, so it never changes. test/data/daily-wins.txt has a win of each.
 */
const CHOSEN = `
7a17cdacf7b26415fa261dfa681220ec984417da2f0e26be30b95e12c6f11701c13f98780ab0dff6ca523b59aea63ed8
16bdbcb8d120021de65e4c6cefc4713e610ea10c4c980bace120d6a42feda064072a203081a51333e24182d2a214b6e0
a52c97ea5d7370e311836562e2011637e9c359c3cb0a2d1640ee262d9a5fb8879d07816e1181753c11689d6081d5032c
a0832115140a6d012120a47b3360500b60dc4c2ad4ef84376d9d2d9aefb9c17a0631f5cfded848d2b435fa4bcedaecb2
a5a91a71da1cd5fe5afc2d2de7bb739e6074b1e30e1f46f1ee9230a90111c37de89da77d21dd6cec63cb66c8409e22a0
912b4bf1233b74e04fb66e50476d0d3253655cdfc232b786166744874a9272f80bd41ebc3f8866f3856cc9cb973fd25a
7741534e67d6c91b16850daec18ebca0ec2c449a4d5157b3a106638a99a120d8e296cc76d9f2c1da0c5421a1806d8d26
7b588ad12f9a6bde1ce94fc607e24b12f72024b99b025c6312477f2dac9561ea780a31720df0d289ca4362420182010e
c592758f8299096ec1be95b744ea3b7aed50b934643ad70009dd4cf470e683511715ed19b4648e3ad0204c130ca5f88a
3ea1af04b406c5cec4120a420e4a6b13a447555098fe6fcfb87c1b46246f87ea76f0d9101b336bc76ab313b588d15683
abca044a6d7a39924f5836ab341bd568f3a1f6cb0c897cd06e83820f25ac56157175fae3d137d2354ec4d4b9daa35831
c717a261a2dc476283ebfd34df255b1fa90452afb5aff0945f51505c8da75da341ba2443876f1b78973b98d88`;

const DAILY_DEALS = [...CHOSEN.replace(/\s/g, '')]
  .flatMap((digit) => [...parseInt(digit, 16).toString(2).padStart(BITS_PER_DIGIT, '0')])
  .flatMap((bit, place) => (bit === '1' ? [FIRST_CANDIDATE + place] : []));

/** The deal of a date. The list is taken in order, and starts again when it is spent. */
export function dailyDeal(date: string): number {
  const { length } = DAILY_DEALS;
  const day = dayNumber(date) - dayNumber(FIRST_DATE);
  return DAILY_DEALS[((day % length) + length) % length];
}

/** Gives its date to a daily deal that was opened by its number, so that it counts in the calendar. */
export function withDate(record: SolitaireRecord): SolitaireRecord {
  const place = DAILY_DEALS.indexOf(record.deal);
  if (record.daily || record.shared || place < 0) return record;
  const day = dayNumber(dateOf(record.updated)) - dayNumber(FIRST_DATE) + DAYS_AHEAD;
  if (!(day >= place)) return record;
  const latest = day - ((day - place) % DAILY_DEALS.length);
  return { ...record, ...dailyFields(addDays(FIRST_DATE, latest), record.started) };
}
