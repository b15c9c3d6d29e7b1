import type { GameDetail, MatchDetail } from '../../ui/game/events.ts';
import { byId, create } from './dom.ts';

const EVENTS_SHOWN = 8;

/** Keeps a score board and a list of events, from nothing but what the element tells any host. */
export function followGame(): void {
  const game = byId('followed');
  const events = byId('events');
  /** By game and hand, so that an ending that is undone and played again counts once. */
  const hands = new Map<string, MatchDetail & { readonly names: string[] }>();

  const namesIn = ({ saved }: GameDetail): string[] =>
    saved.game === 'family'
      ? saved.table.seats.map(
          ({ name, bot }, seat) => name || (bot || seat ? `Seat ${seat + 1}` : 'You'),
        )
      : [];

  function showScores(detail: GameDetail): void {
    const rows = namesIn(detail).map((name) => {
      let [won, points] = [0, 0];
      for (const hand of hands.values()) {
        const seat = hand.names.indexOf(name);
        won += Number(seat === hand.wentOut);
        points += hand.points[seat] ?? 0;
      }
      return create('tr', create('th', name), create('td', `${won}`), create('td', `${points}`));
    });
    byId('scores').replaceChildren(...rows);
  }

  function list(type: string, text: string): void {
    events.prepend(create('li', create('code', type), ` ${text}`));
    events.children[EVENTS_SHOWN]?.remove();
  }

  game.addEventListener('kc-change', ({ detail }) => {
    showScores(detail);
    if (!detail.moves.length) list('kc-change', `deal ${detail.deal}`);
  });
  game.addEventListener('kc-move', ({ detail }) =>
    list('kc-move', detail.automatic ? `${detail.move}, by a bot` : detail.move),
  );
  game.addEventListener('kc-end', ({ detail }) => {
    const { match, saved, deal } = detail;
    if (!match) return;
    const names = namesIn(detail);
    hands.set(`${saved.id} ${deal}`, { ...match, names });
    showScores(detail);
    list('kc-end', `${names[match.wentOut]} went out`);
  });
}
