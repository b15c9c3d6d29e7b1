import base64 from '../../games/solitaire/deals.bin?base64';

/** A host page's policy may forbid any request, even for a `data:` address. */
export const fetchDealList = (): Promise<Uint8Array> =>
  Promise.resolve(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
