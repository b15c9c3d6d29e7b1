import { parseDealNumber } from '../../core/shuffle.ts';
import { readAttributes } from '../../games/family/attributes.ts';
import { readPosition } from '../../games/solitaire/share/link.ts';
import { quote } from '../../i18n/inline.ts';
import { Words } from '../../i18n/words.ts';

const { say } = new Words();

/** What the element would say against an attribute's value, found with the element's own readers. */
export function problemWith(name: string, value: string): string | undefined {
  if (name === 'deal')
    return /^daily$/i.test(value) || parseDealNumber(value) ? undefined : say('error.deal');
  let choices: string | undefined;
  if (name === 'position' && 'fault' in readPosition(value))
    choices = 'a link from Share this deal';
  void readAttributes(
    (asked) => (asked === name ? value : null),
    (_, allowed) => (choices = allowed),
    true,
  );
  return choices && say('error.attribute', { name, value: quote(value), choices });
}
