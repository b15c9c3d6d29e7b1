import { html } from 'lit';
import { today } from '../../core/dates.ts';
import { readCalendar, streaksOf } from '../../games/solitaire/daily/calendar.ts';
import { playDaily } from '../../games/solitaire/daily/play.ts';
import { appWords } from '../../i18n/en/app.ts';
import { dailyWords } from '../../i18n/en/daily.ts';
import { createChooser } from '../../ui/dialogs/chooser.ts';
import { servicesOf } from '../../ui/game/kc-game.ts';
import type { MenuItem } from '../../ui/message.ts';
import type { Game } from './host.ts';

/** Makes the first screen for a player who has been here before: go on, or play today's deal. */
export async function welcomeBack(game: Game): Promise<{ create: typeof createChooser }> {
  const services = servicesOf(game);
  const { words, controller, games, dialogs } = services;
  const say = words.speaker({ ...appWords, ...dailyWords });
  const calendar = await readCalendar(controller.saves);
  const count = streaksOf(calendar, today()).current;
  const mark = calendar.get(today());
  const title = games.find(({ name }) => name === game.game)?.describe(words).title ?? '';
  const entries: MenuItem[] = [
    {
      label: say('home.goOn'),
      note: game.deal
        ? say('home.progress', { game: title, deal: game.deal, count: game.moves.length })
        : title,
      run: () => undefined,
    },
    {
      label: say(!mark ? 'daily.play' : mark === 'begun' ? 'daily.continue' : 'daily.again'),
      note: count ? say('daily.kept', { count }) : say('home.noStreak'),
      run: () => playDaily(services, today()),
    },
  ];
  const waysBack = (): unknown =>
    entries.map(
      (entry, index) =>
        html`<button
          class=${index ? 'entry' : 'button main'}
          ?data-first=${!index}
          @click=${() => {
            dialogs.close();
            entry.run();
          }}
        >
          <b>${entry.label}</b> ${entry.note}
        </button>`,
    );
  return { create: () => Object.assign(createChooser(), { waysBack }) };
}
