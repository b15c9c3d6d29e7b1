import { blankRecord, type SolitaireRecord } from '../../../core/record.ts';
import { randomDeal } from '../../../core/shuffle.ts';
import { gradeOf, isDealList, listedDeals } from '../rules/deal-list.ts';
import { fetchDealList } from '../../../ui/game/deal-list.ts';
import type { Room } from '../../../ui/game/room.ts';

let loaded: Uint8Array | undefined;

/** Lists nothing if it cannot be loaded, and is then tried again the next time. */
async function dealList(): Promise<Uint8Array> {
  const list = loaded ?? (await fetchDealList().catch(() => new Uint8Array()));
  if (isDealList(list)) loaded = list;
  return list;
}

async function chooseDeal(room: Room): Promise<number> {
  const { mode, grade } = room.settings;
  if (mode === 'random') return randomDeal();
  const [list, played] = await Promise.all([dealList(), room.saves.dealsPlayed('solitaire')]);
  const listed = listedDeals(list, grade === 'any' ? undefined : grade);
  const fresh = listed.filter((deal) => !played.has(deal));
  const pool = fresh.length ? fresh : listed;
  if (pool.length) return pool[Math.floor(Math.random() * pool.length)];
  room.report('dealList');
  return randomDeal();
}

/** A game of the given deal, or of a new one as the settings ask. */
export async function newSolitaire(room: Room, chosen?: number): Promise<SolitaireRecord> {
  const deal = chosen ?? (await chooseDeal(room));
  const grade = gradeOf(await dealList(), deal);
  return { ...blankRecord(deal), game: 'solitaire', ...(grade && { grade }) };
}
