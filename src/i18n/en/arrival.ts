/** The way to a shared table. It is said before the rest of play between phones has loaded. */
export const arrivalWords = {
  'phones.opening': 'Opening a table',
  'phones.joining': 'Join a table',
  'phones.connecting': 'Connecting…',
  'phones.invitation': 'Paste the invitation',
  'phones.join': 'Join',
  'phones.retry': 'Try again',
} as const;
