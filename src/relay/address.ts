import type { Relay } from './channel.ts';

/** In bytes, of the address, the user name and the password together. It keeps the QR code readable. */
export const LONGEST_RELAY = 400;

export type AddressFault = 'notAnAddress' | 'notWebSocket' | 'tooLong';

function urlOf(text: string): URL | undefined {
  // A provider's console often shows the address without its scheme.
  const whole = text.includes('://') ? text.replace(/^http/i, 'ws') : `wss://${text}`;
  try {
    const url = new URL(whole);
    // These throw on a stray percent sign.
    decodeURIComponent(url.username + url.password);
    return /\s/.test(text) || !url.hostname ? undefined : url;
  } catch {
    return undefined;
  }
}

/** A relay as a person gives it. The account may also stand in the address, before an `@`. */
export function parseRelay(
  address: string,
  username = '',
  password = '',
): Relay | { fault: AddressFault } {
  const url = urlOf(address.trim());
  if (!url) return { fault: 'notAnAddress' };
  if (!/^wss?:$/.test(url.protocol)) return { fault: 'notWebSocket' };
  const account = {
    username: username.trim() || decodeURIComponent(url.username),
    password: password || decodeURIComponent(url.password),
  };
  const relay = `${url.protocol}//${url.host}${url.pathname}${url.search}`;
  if (new TextEncoder().encode(relay + account.username + account.password).length > LONGEST_RELAY)
    return { fault: 'tooLong' };
  return account.username || account.password ? { relay, ...account } : { relay };
}

/** Where a relay is, for a person to judge. A name in another alphabet shows as its `xn--` form. */
export const hostOf = ({ relay }: Relay): string => new URL(relay).host;

/** A page that came over HTTPS may open a plain WebSocket only to this computer. */
export const isBlockedOnHttps = ({ relay }: Relay): boolean =>
  /^ws:\/\/(?!(localhost|127[.\d]+|\[::1\])[:/])/.test(relay);
