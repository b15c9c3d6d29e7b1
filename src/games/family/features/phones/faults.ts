import type { Words } from '../../../../i18n/words.ts';
import { LoadError } from '../../../../play/load.ts';
import type { ConnectionFault } from '../../../../relay/connection.ts';
import type { InvitationFault } from '../../../../relay/invitation.ts';
import { describeLoadError } from '../../../../ui/services/faults.ts';
import { phonesWords } from './words.ts';

/** Why this device is not at a table. */
export type Fault =
  InvitationFault | ConnectionFault | 'otherRelay' | 'declined' | 'noTable' | 'full';

/** What to tell the player. If the wire itself did not load, neither the site nor the relay was asked. */
export const describeFault = (words: Words, fault: Fault, failure?: unknown): string =>
  fault === 'noSetting' && failure instanceof LoadError
    ? describeLoadError(words, failure)
    : words.speaker(phonesWords)(`phones.no.${fault}`);
