import { LONGEST_NAME } from './record.ts';

/** A letter with its accents, a flag, or an emoji with all its parts. */
const CHARACTER = /\p{RI}{2}|\P{M}(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\P{M})*/gu;
const VISIBLE = /[^\s\p{Cc}\p{Cs}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** A name as it is kept: of whole characters, no longer than allowed, and empty if nothing of it shows. */
export function cleanName(text: string): string {
  let name = '';
  for (const [character] of text
    .replace(/\p{Cs}/gu, '')
    .trim()
    .matchAll(CHARACTER)) {
    if (name.length + character.length > LONGEST_NAME) break;
    name += character;
  }
  return VISIBLE.test(name) ? name.trim() : '';
}

/** A name without what does not tell two people apart: its case, and the spaces round it. */
export const plainName = (name: string): string => cleanName(name).normalize().toLowerCase();

/** Whether two names are one person's. */
export const sameName = (one: string, other: string): boolean =>
  plainName(one) !== '' && plainName(one) === plainName(other);
