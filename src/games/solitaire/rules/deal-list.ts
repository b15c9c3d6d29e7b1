import { LAST_DEAL } from '../../../core/shuffle.ts';
import { GRADES, type Grade } from './grades.ts';

/**
 * The list is "KCD" and a version byte, then two bits a deal from deal 1, low bits first: 0 for a
 * deal that is not listed, else one more than its grade's place in GRADES.
 */
const HEADER = [0x4b, 0x43, 0x44, 1];
const DEALS_PER_BYTE = 4;
const GRADE_BITS = 2;
const GRADE_MASK = 0b11;

const byteOf = (deal: number): number => HEADER.length + Math.floor((deal - 1) / DEALS_PER_BYTE);
const shiftOf = (deal: number): number => ((deal - 1) % DEALS_PER_BYTE) * GRADE_BITS;

/** False for anything else, such as an error page or a later format. Those list no deal. */
export const isDealList = (list: Uint8Array): boolean =>
  HEADER.every((byte, place) => list[place] === byte);

/** The grade of a deal that is known to be winnable. */
export function gradeOf(list: Uint8Array, deal: number): Grade | undefined {
  if (!(deal >= 1) || !isDealList(list)) return undefined;
  return GRADES[((list[byteOf(deal)] >> shiftOf(deal)) & GRADE_MASK) - 1];
}

/** The listed deals of one grade, or of all, in order. */
export function listedDeals(list: Uint8Array, grade?: Grade): number[] {
  const deals: number[] = [];
  for (let deal = 1; deal <= LAST_DEAL && byteOf(deal) < list.length; deal++) {
    const listed = gradeOf(list, deal);
    if (listed && (!grade || listed === grade)) deals.push(deal);
  }
  return deals;
}

/** Packs the grades of deals 1, 2, 3 and so on. */
export function writeDealList(grades: readonly (Grade | undefined)[]): Uint8Array {
  if (grades.length > LAST_DEAL) {
    throw new RangeError(`A list holds at most ${LAST_DEAL} deals, not ${grades.length}`);
  }
  const list = new Uint8Array(byteOf(grades.length) + 1);
  list.set(HEADER);
  grades.forEach((grade, place) => {
    if (grade) list[byteOf(place + 1)] |= (GRADES.indexOf(grade) + 1) << shiftOf(place + 1);
  });
  return list;
}
