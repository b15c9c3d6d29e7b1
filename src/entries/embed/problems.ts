import { parseDealNumber } from '../../core/shuffle.ts';
import { familyAttributes } from '../../games/family/attributes.ts';
import { readPosition } from '../../games/solitaire/rules/position-code.ts';
import { Words } from '../../i18n/words.ts';
import { AttributeReader } from '../../ui/game/attribute-reader.ts';

const { say } = new Words();

/** What the element would say against an attribute's value, found with the element's own readers. */
export function problemWith(name: string, value: string): string | undefined {
  if (name === 'deal')
    return /^daily$/i.test(value) || parseDealNumber(value) ? undefined : say('error.deal');
  let problem: string | undefined;
  const reader = new AttributeReader(
    {
      getAttribute: (asked) => (asked === name ? value : null),
      hasAttribute: (asked) => asked === name,
    },
    { report: (_, values) => (problem = say('error.attribute', values as never)) },
  );
  if (name === 'position' && 'fault' in readPosition(value))
    reader.refuse(name, 'a link from Share this deal');
  familyAttributes.read(reader, true);
  return problem;
}
