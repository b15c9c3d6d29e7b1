import { rankOf, suitOf, type Card } from '../core/cards.ts';
import { dayNumber } from '../core/dates.ts';
import { commonWords } from './common.ts';
import { mapTokens } from './inline.ts';
import { closestTag, languages, subtagsOf, type Indices, type Language } from './languages.ts';
import { fill, type Formats, type Placeholder, type Text, type Values } from './template.ts';

/**
 * Every English text, by its key. english.ts fills it in from the games and the features.
 * @public
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Catalogue {}
export type TextKey = keyof Catalogue;

export type Texts = Readonly<Partial<Record<TextKey, Text>>>;

/**
 * Says a text of one part of the catalogue, given a value for each of its placeholders. The value
 * `form` asks for that form of the text, in a language that has one.
 */
export type Say<Part> = <Key extends keyof Part & string>(
  key: Key,
  ...values: [Placeholder<Part[Key]>] extends [never]
    ? [values?: Values]
    : [values: Values & Record<Placeholder<Part[Key]>, string | number>]
) => string;

/** Everything that one game says, in its player's language. */
export class Words {
  readonly say = this.speaker(commonWords);
  /** The catalogue's language, as the player's region writes it. */
  locale = '';
  /** The cards' indices, if they are not the English ones. */
  indices?: Indices;
  /** Undefined for English. */
  language?: Language;
  private formats!: Formats;
  private readonly dateFormats = new Map<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>();

  constructor(
    /** The host page's own texts, which go before the catalogue's. */
    private readonly replacements: () => Texts | undefined = () => undefined,
    private readonly preferred: readonly string[] = [],
  ) {
    this.use('en');
  }

  /** Turns to a language if its catalogue is loaded, and to English if not. */
  use(asked: string, englishIndices = false): void {
    const tag = closestTag(asked, ['en', ...languages.keys()]) ?? 'en';
    this.language = languages.get(tag);
    this.indices = englishIndices ? undefined : this.language?.indices;
    const [language] = subtagsOf(tag);
    const region = [asked, ...this.preferred]
      .map(subtagsOf)
      .find(([first, second = '']) => first === language && /^([a-z]{2}|\d{3})$/.test(second))?.[1];
    const locale = region ? new Intl.Locale(tag, { region }).baseName : tag;
    if (locale === this.locale) return;
    this.locale = locale;
    this.formats = {
      numbers: new Intl.NumberFormat(locale),
      plurals: new Intl.PluralRules(locale),
    };
    this.dateFormats.clear();
  }

  speaker<Part extends Record<string, string>>(part: Part): Say<Part> {
    return (key: string, { form, ...values }: Values = {}) => {
      const texts = this.language?.texts;
      const text =
        this.replacements()?.[key as TextKey] ??
        texts?.[`${key}#${form}`] ??
        texts?.[key] ??
        part[key];
      if (typeof text === 'function') return String(text(values));
      return fill(String(text), values, this.formats);
    };
  }

  number(value: number): string {
    return this.formats.numbers.format(value);
  }

  percent(percent: number): string {
    return (percent / 100).toLocaleString(this.locale, { style: 'percent' });
  }

  /** `a, b and c`; or as a `unit`, `a, b, c`. */
  list(items: readonly string[], type: 'conjunction' | 'unit' = 'conjunction'): string {
    return listFormat(this.locale, type).format(items);
  }

  /** Writes a calendar date. A format is slow to make, so give the same `style` object each time. */
  date(date: string, style: Intl.DateTimeFormatOptions): string {
    // A record may hold an instant that has no four-digit year.
    if (Number.isNaN(dayNumber(date))) return date;
    const format =
      this.dateFormats.get(style) ??
      new Intl.DateTimeFormat(this.locale, { ...style, calendar: 'gregory', timeZone: 'UTC' });
    this.dateFormats.set(style, format);
    return format.format(new Date(date));
  }

  /** A date and a time of day, on this device's clock. */
  instant(instant: number): string {
    const style = { dateStyle: 'medium', timeStyle: 'short', calendar: 'gregory' } as const;
    return new Date(instant).toLocaleString(this.locale, style);
  }

  /** The values for a text that names a rank, and may have to agree with it. */
  rank(rank: number): { rank: string; form: number } {
    return { rank: this.say('ranks').split(',')[rank], form: rank + 1 };
  }

  cardName(card: Card): string {
    const suit = this.say('suits').split(',')[suitOf(card)];
    return this.say('card', { ...this.rank(rankOf(card)), suit });
  }

  /** The form `to` is for a sentence in which a card goes there. */
  pileName(name: string, form: '' | 'to' = ''): string {
    return this.say(`pile.${name}` as 'pile.d', { form });
  }

  /** A sentence with its cards spelled out. */
  spoken(sentence: string): string {
    return mapTokens(sentence, (card) => this.cardName(card)).join('');
  }
}

const listFormats: Record<string, Intl.ListFormat> = {};
const listFormat = (locale: string, type: 'conjunction' | 'unit'): Intl.ListFormat =>
  (listFormats[`${locale} ${type}`] ??= new Intl.ListFormat(locale, {
    type,
    style: type === 'unit' ? 'short' : 'long',
  }));

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (count: number): string => String(count % 60).padStart(2, '0');
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${start}:${padded(seconds)}`;
}
