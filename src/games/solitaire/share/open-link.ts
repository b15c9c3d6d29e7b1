import { finishingMoves, isWon, startSolitaire } from '../rules/rules.ts';
import { confirmation } from '../../../ui/dialogs/confirm.ts';
import type { Room } from '../../../ui/game/room.ts';
import { sharedFields } from '../../../features/statistics/entry.ts';
import { readPosition, type LinkFault, type Position } from './link.ts';

const visitWords = {
  'link.opened': 'A shared position. A win from here counts as one with help.',
  'link.won': 'A shared win',
  'link.cutOff.heading': 'This link is cut off',
  'link.cutOff': 'The link is cut off. Ask for it again.',
  'link.altered.heading': 'This link has been altered',
  'link.altered': 'The link has been altered, so its position cannot be opened.',
  'link.newer': 'The link is from a newer version. Update the app to open its position.',
  'link.tooLong': 'The link is too long to be a position.',
  'link.moves': 'Its end is missing, but deal {deal} can be opened as far as move {count}.',
  'link.deal': 'Its moves cannot be read, but it names deal {deal}.',
  'link.openMoves': 'Open at move {count}',
  'link.openDeal': 'Play deal {deal}',
  'link.no': 'Not now',
};

async function open(room: Room, { deal, moves }: Position): Promise<void> {
  const say = room.speaker(visitWords);
  if (!moves.length) return room.dealer.open('solitaire', deal);

  // With nothing left to decide there is no game to hand over, only one to watch.
  const { state } = startSolitaire(deal).replay(moves).log;
  const finish = finishingMoves(state);
  if (isWon(state) || finish.length) {
    const module = await room.load(import('../../../ui/replay/viewer.ts'));
    const reels = module && [module.solitaireReel(room, deal, [...moves, ...finish])];
    if (reels) await room.stage.open(module.viewer({ outcome: say('link.won'), reels }));
    return;
  }

  const fields = sharedFields(moves);
  const games = await room.saves.games('solitaire', deal);
  const same = games.find((game) => game.moves === fields.moves);
  if (same)
    return same.id === room.presenter?.session.facts.id ? undefined : room.dealer.resume(same);
  await room.dealer.start('solitaire', deal, fields);
  const { text, action } = room.notices.current ?? {};
  room.notify({ text: say('link.opened'), action: text === room.say('kept') ? action : undefined });
}

function offer(room: Room, { fault, recovered }: LinkFault): Promise<void> | void {
  const say = room.speaker(visitWords);
  if (!recovered || fault === 'newer' || fault === 'tooLong')
    return room.notify({ text: say(`link.${fault}`) });
  const values = { deal: recovered.deal, count: recovered.moves.length };
  return room.stage.open(
    confirmation({
      heading: say(`link.${fault}.heading`),
      text: say(values.count ? 'link.moves' : 'link.deal', values),
      yes: {
        label: say(values.count ? 'link.openMoves' : 'link.openDeal', values),
        run: () => open(room, recovered),
      },
      no: say('link.no'),
    }),
  );
}

/** Follows a link's position. The game that it displaces is kept. */
export async function visit(room: Room, code: string): Promise<void> {
  const position = readPosition(code);
  if ('fault' in position) return offer(room, position);
  room.stage.close();
  await open(room, position);
}
