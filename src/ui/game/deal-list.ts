import url from '../../games/solitaire/deals.bin?url';

export async function fetchDealList(): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}
