import { shareWords } from './words.ts';
import type { Services } from '../../../../ui/feature.ts';
import { confirmation } from '../../../../ui/dialogs/confirm.ts';
import { viewerDialog } from '../../../../ui/replay/viewer.ts';
import { replayOf } from '../../ui/dialogs/history.ts';
import { SOLITAIRE } from '../../rules/record.ts';
import { finishingMoves, isWon, startSolitaire } from '../../rules/rules.ts';
import { readPosition, type LinkFault, type Position } from '../../rules/position-code.ts';
import { playPosition } from '../../play/play-position.ts';

async function open(services: Services, { deal, moves }: Position): Promise<void> {
  const { words, controller, dialogs, notices } = services;
  const say = words.speaker(shareWords);
  if (!moves.length) return controller.open(SOLITAIRE, deal);

  // With nothing left to decide there is no game to hand over, only one to watch.
  const { state } = startSolitaire(deal).replay(moves).log;
  const finish = finishingMoves(state);
  if (isWon(state) || finish.length) {
    const replays = [replayOf(words, deal, [...moves, ...finish])];
    return dialogs.open(viewerDialog({ showing: { outcome: say('link.won'), replays } }));
  }

  const game = await playPosition(controller, { deal, moves });
  if (game === 'same') return;
  const action = notices.current?.id === 'kept' ? notices.current.action : undefined;
  notices.show('link', () => ({
    text: say(game === 'new' ? 'link.opened' : 'link.again'),
    action,
  }));
}

function offer(services: Services, { fault, recovered }: LinkFault): Promise<void> | void {
  const say = services.words.speaker(shareWords);
  if (!recovered || fault === 'newer' || fault === 'tooLong')
    return services.notices.show('link', () => ({ text: say(`link.${fault}`) }));
  const values = { deal: recovered.deal, count: recovered.moves.length };
  return services.dialogs.open(
    confirmation({
      heading: say(`link.${fault}.heading`),
      text: say(values.count ? 'link.moves' : 'link.deal', values),
      yes: {
        label: say(values.count ? 'link.openMoves' : 'link.openDeal', values),
        run: () => open(services, recovered),
      },
      no: say('link.no'),
    }),
  );
}

/** Follows a link's position, or failing that its `deal`. The game that it displaces is kept. */
export async function openLink(services: Services, code: string, deal?: number): Promise<void> {
  const position = readPosition(code);
  if (!('fault' in position)) return open(services, position);
  if (deal && !position.recovered) await services.controller.open(SOLITAIRE, deal);
  return offer(services, position);
}
