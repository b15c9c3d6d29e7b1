import { itemAt } from '../../../core/arrays.ts';
import { checksum } from '../../../core/checksum.ts';
import type { Log } from '../../../core/log.ts';
import type { Move } from '../../../core/rules.ts';
import { isDealNumber } from '../../../core/shuffle.ts';
import { LONGEST_CODE } from './record.ts';
import { solitaire, startSolitaire, type SolitaireState } from './rules.ts';

/** A position is written `version-deal-count-moves-check`. docs/records.md describes each part. */
const LINK_VERSION = 1;
const PARTS = 5;
export const MOST_LINK_MOVES = 2000;

/** Digits and small letters only, which no chat or mail program takes for markup. */
const RADIX = 32;
const DIGIT_BITS = 5;

export interface Position {
  readonly deal: number;
  readonly moves: readonly Move[];
}

export interface LinkFault {
  readonly fault: 'cutOff' | 'altered' | 'newer' | 'tooLong';
  /** What can still be believed. */
  readonly recovered?: Position;
}

/** Sorted, so that links depend on the rules alone and not on which move a tap prefers. */
const choicesAt = (state: SolitaireState): Move[] => solitaire.legalMoves(state).sort();
const bitsFor = (choices: number): number => Math.max(1, Math.ceil(Math.log2(choices)));

/** The same position, without the moves that only led back to an earlier one. */
function withoutDetours(log: Log<SolitaireState>): Log<SolitaireState> {
  const { steps } = log;
  const names = steps.map(({ state }) => JSON.stringify(state));
  const lastVisit = new Map(names.map((name, count) => [name, count]));
  const moves: Move[] = [];
  for (let count = 0; ;) {
    count = (lastVisit.get(names[count]) ?? count) + 1;
    if (count === steps.length) return log.seek(0).replay(moves).log;
    moves.push(steps[count].move);
  }
}

/** Undefined for a game that is too long for a link. */
export function writePosition(deal: number, played: Log<SolitaireState>): string | undefined {
  const log = played.step.count > MOST_LINK_MOVES ? withoutDetours(played) : played;
  if (log.step.count > MOST_LINK_MOVES) return undefined;
  let bits = '';
  for (const { previous, move } of log.steps) {
    if (!previous) continue;
    const choices = choicesAt(previous.state);
    bits += choices.indexOf(move).toString(2).padStart(bitsFor(choices.length), '0');
  }
  let digits = '';
  for (let start = 0; start < bits.length; start += DIGIT_BITS) {
    const group = bits.slice(start, start + DIGIT_BITS).padEnd(DIGIT_BITS, '0');
    digits += parseInt(group, 2).toString(RADIX);
  }
  const body = [LINK_VERSION, deal, log.step.count, digits].join('-');
  return `${body}-${checksum(body)}`;
}

/** Up to `count` moves: as many as the digits spell out. */
function readMoves(deal: number, count: number, digits: string): Log<SolitaireState> {
  const bits = [...digits]
    .map((digit) => parseInt(digit, RADIX).toString(2).padStart(DIGIT_BITS, '0'))
    .join('');
  let log = startSolitaire(deal);
  for (let start = 0; log.step.count < count;) {
    const choices = choicesAt(log.state);
    const end = start + bitsFor(choices.length);
    const move = itemAt(choices, parseInt(bits.slice(start, end), 2));
    if (end > bits.length || !move) break;
    log = log.replay([move]).log;
    start = end;
  }
  return log;
}

export function readPosition(text: string): Position | LinkFault {
  if (text.length > LONGEST_CODE) return { fault: 'tooLong' };
  // Messages wrap lines, change case, and end sentences right after a link.
  const code = text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[.,;:!?)\]>"']+$/, '');
  const parts = code.split('-');
  const [version, dealText, countText = '', digits = ''] = parts;
  if (/^\d$/.test(version) && Number(version) > LINK_VERSION) return { fault: 'newer' };
  // The deal's number is whole only if something follows it.
  if (parts.length < 3) return { fault: /^(1(-\d*)?)?$/.test(code) ? 'cutOff' : 'altered' };
  const [deal, count] = [Number(dealText), Number(countText)];
  if (!isDealNumber(deal)) return { fault: 'altered' };

  const altered: LinkFault = { fault: 'altered', recovered: { deal, moves: [] } };
  const wellFormed = /^1-\d+-\d*(-[\da-v]*){0,2}$/.test(code) && count <= MOST_LINK_MOVES;
  if (!wellFormed) return altered;
  const log = readMoves(deal, count, digits);
  const position = { deal, moves: log.moves };
  // With every move read, writing them again must give this very code, or one that starts with it.
  const whole = log.step.count === count ? writePosition(deal, log) : undefined;
  if (whole === code) return position;
  const cutOff = whole ? whole.startsWith(code) : parts.length < PARTS;
  return cutOff ? { fault: 'cutOff', recovered: position } : altered;
}
