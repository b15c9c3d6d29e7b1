import { parseDealNumber } from '../../../../core/shuffle.ts';
import { load } from '../../../../play/load.ts';
import type { Feature, Services } from '../../../../ui/feature.ts';
import type { MenuItem } from '../../../../ui/message.ts';
import { SOLITAIRE } from '../../rules/record.ts';

export const shareLabels = { 'records.share': 'Share this deal', 'result.share': 'Share' } as const;

const ICON = 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2';

const code = () => load(() => import('./late.ts'));

const entry = (
  { words, dialogs }: Services,
  label: keyof typeof shareLabels,
  icon?: string,
): MenuItem =>
  dialogs.menuItem(words.speaker(shareLabels)(label), icon, async () =>
    (await code()).shareDialog(),
  );

export const share: Feature = {
  game: SOLITAIRE,
  menu: (services) => [entry(services, 'records.share', ICON)],
  // A daily deal has a result of its own to share.
  result: (services, { status, details }) =>
    status === 'won' && !('daily' in details)
      ? { action: entry(services, 'result.share') }
      : undefined,
  link: {
    isIn: ({ searchParams }) => searchParams.has('position'),
    async follow(services, { searchParams }) {
      const { openLink } = await code();
      const deal = parseDealNumber(searchParams.get('deal') ?? '');
      await openLink(services, searchParams.get('position') ?? '', deal);
    },
    remove({ searchParams }) {
      for (const name of ['game', 'deal', 'position']) searchParams.delete(name);
    },
  },
};
