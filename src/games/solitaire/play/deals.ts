import { randomDeal } from '../../../core/shuffle.ts';
import type { Dealing } from '../../../play/playable.ts';
import { load } from '../../../play/load.ts';
import { within } from '../../../play/wait.ts';
import { gradeOf, isDealList, listedDeals } from '../rules/deal-list.ts';
import type { Grade } from '../rules/grades.ts';
import { SOLITAIRE, type SolitaireRecord, newRecord } from '../rules/record.ts';
import type { SolitaireSettings } from './settings.ts';

/** The list's first Easy deals. A newcomer gets one of these, and so need not wait for the list. */
export const FIRST_DEALS = [
  3, 7, 49, 57, 59, 67, 70, 89, 116, 127, 143, 187, 217, 223, 282, 283, 289, 330, 334, 340, 373,
  385, 407, 411, 467, 487, 503, 530, 579, 583, 621, 624, 641, 656, 658, 693, 744, 758, 799, 800,
];

/** How long to wait for the list: to choose a deal from it, and only to learn a deal's grade. */
const CHOOSING_MS = 8000;
const GRADING_MS = 50;

const anyOf = (deals: readonly number[]): number => deals[Math.floor(Math.random() * deals.length)];

/** Deals solitaire, from the list of winnable deals where the settings ask for that. */
export class Deals {
  private loading?: Promise<Uint8Array | undefined>;

  constructor(private readonly loadList: () => Promise<Uint8Array>) {}

  /** Undefined for a deal that is not listed, or if the list cannot be had. */
  async gradeOf(deal: number): Promise<Grade | undefined> {
    const list = await this.list();
    return list && gradeOf(list, deal);
  }

  async deal(dealing: Dealing<SolitaireSettings>, chosen?: number): Promise<SolitaireRecord> {
    const { mode, grade } = dealing.settings;
    if (chosen || mode === 'random') {
      const deal = chosen ?? randomDeal();
      return newRecord(deal, await within(GRADING_MS, this.gradeOf(deal)));
    }
    const played = await dealing.saves.dealsPlayed(SOLITAIRE);
    if (!played.size && grade === 'easy') return newRecord(anyOf(FIRST_DEALS), grade);

    const list = await within(CHOOSING_MS, this.list());
    const listed = list ? listedDeals(list, grade === 'any' ? undefined : grade) : [];
    if (!list || !listed.length) {
      dealing.report('dealList');
      return newRecord(randomDeal());
    }
    const fresh = listed.filter((deal) => !played.has(deal));
    const deal = anyOf(fresh.length ? fresh : listed);
    return newRecord(deal, gradeOf(list, deal));
  }

  /** A list that could not be loaded is tried again the next time. */
  private list(): Promise<Uint8Array | undefined> {
    return (this.loading ??= load(this.loadList)
      .then((bytes) => (isDealList(bytes) ? bytes : (this.loading = undefined)))
      .catch(() => (this.loading = undefined)));
  }
}
