// A link stays in the address until it has been followed, so that a reload tries it again. Then it
// leaves, so that a reload resumes whatever is being played by then.
import { parseDealNumber } from '../../core/shuffle.ts';
import type { GameElement, Link, Services } from '../../ui/feature.ts';
import { depthOfEntry } from '../../ui/services/back-button.ts';

const NAMING = ['game', 'deal'];

/** `?game=` and `?deal=`. The element follows them as its attributes, unless their game does not load. */
const gameLink: Link = {
  isIn: ({ searchParams }) => NAMING.some((name) => searchParams.has(name)),
  async follow({ games, controller }, { searchParams }) {
    const wanted = games.find(({ name }) => name === searchParams.get('game'));
    if (!wanted || wanted.name === controller.session?.details.game) return;
    await wanted.load();
    await controller.open(wanted.name, parseDealNumber(searchParams.get('deal') ?? ''));
  },
  remove({ searchParams }) {
    for (const name of NAMING) searchParams.delete(name);
  },
};

function removeFromAddress(link: Link): void {
  const address = new URL(location.href);
  const before = address.href;
  link.remove(address);
  history.replaceState(history.state, '', address);
  if (!depthOfEntry()) return;
  // This entry is a dialog's, so the one under it still has the link.
  const onBack = (): unknown => location.href === before && removeFromAddress(link);
  addEventListener('popstate', onBack, { once: true });
}

export function followLinks(services: Services, element: GameElement): void {
  const links = services.features.flatMap(({ link }) => link ?? []);
  const linkIn = (address: URL): Link | undefined => links.find((link) => link.isIn(address));
  async function follow(link: Link, address: URL): Promise<void> {
    await element.ready;
    await services.faults.keepTrying(async () => {
      await link.follow(services, address);
      await services.controller.saves.store.settled;
      removeFromAddress(link);
    });
  }

  const opened = new URL(location.href);
  const link = linkIn(opened);
  // A feature's link may take `deal` as its own, and that must then displace no game beforehand.
  const rest = new URL(opened);
  link?.remove(rest);
  for (const [name, value] of rest.searchParams)
    if (NAMING.includes(name)) element.setAttribute(name, value);
  if (gameLink.isIn(rest)) void follow(gameLink, rest);
  if (link) void follow(link, opened);

  // A page that is open already hears only that its fragment has changed.
  addEventListener('hashchange', () => {
    const address = new URL(location.href);
    const next = linkIn(address);
    if (next) void follow(next, address);
  });
}
