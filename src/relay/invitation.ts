import { checksum } from '../core/checksum.ts';
import { PROTOCOL_VERSION } from './protocol.ts';

/** 128 bits, in hexadecimal. */
const SECRET_DIGITS = 32;
/** Room for a link in a whole chat message. */
const LONGEST_PASTE = 4000;

export type InvitationFault = 'notAnInvitation' | 'cutOff' | 'altered' | 'newer';

/** Written `version-secret-check`, in digits and small letters, which no chat program takes for markup. */
export function writeInvitation(secret: string, version = PROTOCOL_VERSION): string {
  const body = `${version}-${secret}`;
  return `${body}-${checksum(body)}`;
}

export const invitationLink = (site: string, secret: string): string =>
  `${site.split('#')[0]}#table=${writeInvitation(secret)}`;

/** Reads an invitation or a link to one, as people paste them: in any case, wrapped, or amid words. */
export function readInvitation(text: string): { secret: string } | { fault: InvitationFault } {
  if (text.length > LONGEST_PASTE) return { fault: 'notAnInvitation' };
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .replace(/[\s\p{Cf}]/gu, '');
  const [, linked] = plain.split(/(?:#|%23)table(?:=|%3d|%3?$|$)/);
  const [whole] = plain.match(/\d-[\da-f]{32}-[\da-v]{5}/) ?? [];
  const code = linked ?? whole ?? plain;
  const [, version, secret = '', check = ''] = /^(\d+)-?(\w*)-?(\w{0,5})/.exec(code) ?? [];
  if (linked === undefined && !/^\d+-\w{8}/.test(code)) return { fault: 'notAnInvitation' };
  if (Number(version) > PROTOCOL_VERSION && check) return { fault: 'newer' };
  // A table's secret is the same in every version.
  const expected = writeInvitation(secret, Number(version) || PROTOCOL_VERSION);
  if (secret.length === SECRET_DIGITS && code.startsWith(expected)) return { secret };
  const endsEarly = secret.length < SECRET_DIGITS ? !check : expected.startsWith(code);
  return { fault: endsEarly ? 'cutOff' : 'altered' };
}

/** Unlike `crypto.subtle`, this is there on a page that came over plain http. */
export const randomHex = (digits = SECRET_DIGITS): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(digits / 2)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
