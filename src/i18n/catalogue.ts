// What a file in locales/ is made with.
import type { english } from './english.ts';
import { LANGUAGE_ADDED, languages } from './languages.ts';
import { LETTERS } from './letters.ts';
import type { Placeholder, RankForm, Text } from './template.ts';

type English = typeof english;
type TextKey = keyof English;

/** The sentences that may be about the player, whom English calls by the name “You”. */
type AboutYou =
  | `family.${'drew' | 'played' | 'moved' | 'ended' | 'fined' | 'finedChips'}`
  | `family.${'wentOut' | 'wentOutAtOnce' | 'matchWon' | 'quickWon'}`
  | `recap.${'played' | 'passed' | 'paid'}`
  | 'view.drew'
  | 'history.winners'
  | 'rename.helped'
  | `miss.${'out' | 'king'}`;

/** The texts that may have to agree with a rank's gender. */
type AboutRank =
  'pile.takes' | 'solitaire.crossNeedsLower' | `family.${'no.needsLower' | 'red' | 'black'}`;

/** After its `#` a key names a form of its text, which is said in place of the plain one. */
type NeededKey = TextKey | `${AboutYou}#you`;
type OptionalKey =
  | `${AboutRank}#${RankForm}`
  | `pile.${'n' | 'w' | 'c' | 'e' | 's' | 1 | 2 | 3 | 4}#to`
  | 'history.winners#several';

type Fields<Key> = Key extends TextKey
  ? Placeholder<English[Key]>
  : Key extends `${infer Plain}#you`
    ? Exclude<Fields<Plain>, 'name' | 'names'>
    : Key extends `${infer Plain}#${string}`
      ? Fields<Plain>
      : never;

type Mismatch<One, Other> = Exclude<One, Other> | Exclude<Other, One>;

/** Each text as it is given, or else a type that says what is wrong with it. */
type Checked<Given> = {
  [Key in keyof Given]: Key extends NeededKey | OptionalKey
    ? Given[Key] extends string
      ? [Mismatch<Placeholder<Given[Key]>, Fields<Key>>] extends [never]
        ? Given[Key]
        : { missingOrUnknownPlaceholder: Mismatch<Placeholder<Given[Key]>, Fields<Key>> }
      : Given[Key]
    : { unknownKey: Key };
};

const RANKS = { jack: 10, queen: 11, king: 12 };
type Courts = Partial<Record<keyof typeof RANKS, keyof typeof LETTERS>>;

/** Offers a language to every game in the page. `courts` are its cards' letters, if not J, Q and K. */
export function addLanguage<
  const Given extends Record<NeededKey, Text> & Partial<Record<OptionalKey, Text>>,
>(tag: string, courts: Courts, texts: Given & NoInfer<Checked<Given>>): void {
  const indices = Object.entries(courts).map(
    ([court, letter]) => [RANKS[court as keyof Courts], { letter, path: LETTERS[letter] }] as const,
  );
  languages.set(tag, { texts, indices: indices.length ? Object.fromEntries(indices) : undefined });
  // A server has no window to tell.
  globalThis.dispatchEvent?.(new Event(LANGUAGE_ADDED));
}
