import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { checksum } from '../core/checksum.ts';
import { parseRelay } from './address.ts';
import type { Relay } from './channel.ts';
import { PROTOCOL_VERSION } from './protocol.ts';

/** 128 bits, in hexadecimal. */
const SECRET_DIGITS = 32;
/** Room for a link in a whole chat message. */
const LONGEST_PASTE = 4000;
/** Of an invitation that names its relay. An app that cannot read one asks to be updated. */
const WITH_RELAY = 3;

export interface Invitation {
  readonly secret: string;
  /** With none, the table is on the site's relay. */
  readonly relay?: Relay;
}

export type InvitationFault = 'notAnInvitation' | 'cutOff' | 'altered' | 'newer';

/** Written `version-secret-check`, in digits and small letters, which no chat program takes for markup. */
export function writeInvitation(secret: string, version = PROTOCOL_VERSION): string {
  const body = `${version}-${secret}`;
  return `${body}-${checksum(body)}`;
}

/** The address, the user name and the password, a line each, in hexadecimal. */
const encodeRelay = ({ relay, username = '', password = '' }: Relay): string =>
  bytesToHex(new TextEncoder().encode([relay, username, password].join('\n')));

function decodeRelay(digits: string): Relay | undefined {
  const [address, username, password] = new TextDecoder().decode(hexToBytes(digits)).split('\n');
  const relay = parseRelay(address, username, password);
  return 'fault' in relay ? undefined : relay;
}

export const invitationTo = ({ secret, relay }: Invitation): string =>
  relay ? writeInvitation(`${secret}-${encodeRelay(relay)}`, WITH_RELAY) : writeInvitation(secret);

export const invitationLink = (site: string, invitation: Invitation): string =>
  `${site.split('#')[0]}#table=${invitationTo(invitation)}`;

function readWithRelay(code: string): Invitation | { fault: InvitationFault } {
  const [, secret = '', digits = '', check = ''] = /^3-?(\w*)-?(\w*)-?(\w{0,5})/.exec(code) ?? [];
  // A sound check in the relay's place shows a form that this version does not write.
  if (code.startsWith(writeInvitation(secret, WITH_RELAY)) && !check) return { fault: 'newer' };
  const expected = writeInvitation(`${secret}-${digits}`, WITH_RELAY);
  if (!code.startsWith(expected))
    return { fault: !check || expected.startsWith(code) ? 'cutOff' : 'altered' };
  const relay = /^[\da-f]{32}-([\da-f]{2})+$/.test(`${secret}-${digits}`) && decodeRelay(digits);
  return relay ? { secret, relay } : { fault: 'altered' };
}

/** Reads an invitation or a link to one, as people paste them: in any case, wrapped, or amid words. */
export function readInvitation(text: string): Invitation | { fault: InvitationFault } {
  if (text.length > LONGEST_PASTE) return { fault: 'notAnInvitation' };
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .replace(/[\s\p{Cf}]/gu, '');
  const [, linked] = plain.split(/(?:#|%23)table(?:=|%3d|%3?$|$)/);
  const [whole] = plain.match(/3-[\da-f]{32}-[\w-]+|\d-[\da-f]{32}-[\da-v]{5}/) ?? [];
  const code = linked ?? whole ?? plain;
  const [, version, secret = '', check = ''] = /^(\d+)-?(\w*)-?(\w{0,5})/.exec(code) ?? [];
  if (linked === undefined && !/^\d+-\w{8}/.test(code)) return { fault: 'notAnInvitation' };
  if (Number(version) === WITH_RELAY) return readWithRelay(code);
  if (Number(version) > WITH_RELAY && check) return { fault: 'newer' };
  // A table's secret is the same in every version.
  const expected = writeInvitation(secret, Number(version) || PROTOCOL_VERSION);
  if (secret.length === SECRET_DIGITS && code.startsWith(expected)) return { secret };
  const endsEarly = secret.length < SECRET_DIGITS ? !check : expected.startsWith(code);
  return { fault: endsEarly ? 'cutOff' : 'altered' };
}

/** Unlike `crypto.subtle`, this is there on a page that came over plain http. */
export const randomHex = (digits = SECRET_DIGITS): string =>
  bytesToHex(crypto.getRandomValues(new Uint8Array(digits / 2)));
