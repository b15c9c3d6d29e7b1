import { html, type TemplateResult } from 'lit';
import { addDays, startOf, today } from '../../../../core/dates.ts';
import { load } from '../../../../play/load.ts';
import type { Feature, Services } from '../../../../ui/feature.ts';
import { isSolitaire } from '../../rules/record.ts';
import { isInStreak, readCalendar, streaksOf, type Calendar } from './calendar.ts';
import { dailyLabels } from './labels.ts';
import { playDaily, unfinishedDaily } from './play.ts';

const ICON =
  'M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2m2-2v4m8-4v4M4 10h16';
const WEEK = 7;
const dialogs = () => load(() => import('./dialog.ts'));

/** Calls back when the date has changed. A hidden page keeps no timer, and looks on its return. */
function onNewDay(then: () => void): void {
  let date = today();
  let timer: ReturnType<typeof setTimeout>;
  function look(): void {
    clearTimeout(timer);
    if (document.hidden) return;
    if (date !== today()) then();
    date = today();
    timer = setTimeout(look, startOf(addDays(date, 1)).getTime() - Date.now());
  }
  // Timers stand still while a device sleeps, so a move is a moment to look as well.
  for (const type of ['visibilitychange', 'kc-move']) document.addEventListener(type, look);
  look();
}

/** How today's deal stands, the streak in words, and the way to play. */
async function readToday(services: Services) {
  const say = services.words.speaker(dailyLabels);
  const calendar = await readCalendar(services.controller.saves);
  const count = streaksOf(calendar, today()).current;
  const streak = count ? say('daily.kept', { count }) : undefined;
  const mark = calendar.marks.get(today());
  return { say, calendar, streak, mark, run: () => playDaily(services, today()) };
}

/** Offers today's deal, unless it has been begun. The game on the table goes on. */
async function offerToday(services: Services): Promise<void> {
  const { say, mark, run } = await readToday(services);
  if (mark) return;
  services.notices.show('daily', () => ({
    text: say('daily.ready'),
    action: { label: say('daily.playNow'), run },
  }));
}

/** The last seven days. The calendar says the same to a screen reader. */
function week({ words }: Services, { marks }: Calendar): TemplateResult {
  const dates = Array.from({ length: WEEK }, (_, day) => addDays(today(), day + 1 - WEEK));
  return html`<span class="week" aria-hidden="true">
    ${dates.map((date) => html`<span class=${isInStreak(marks.get(date)) ? 'won' : ''}>${words.date(date, { weekday: 'narrow' })}</span>`)}
  </span>`;
}

export const daily: Feature = {
  async start(services, element) {
    await element.ready;
    onNewDay(() => void offerToday(services));
    const onTable = services.controller.session?.details;
    if (isSolitaire(onTable) && onTable.daily && onTable.daily < today())
      await offerToday(services);
  },
  async home(services) {
    const { say, calendar, mark, streak, run } = await readToday(services);
    const goesOn = await unfinishedDaily(services.controller.saves, today());
    const more = services.dialogs.menuItem(say('records.daily'), ICON, async () =>
      (await dialogs()).dailyDialog(),
    );
    const tile = {
      place: 'today',
      note: streak ?? say('home.noStreak'),
      picture: week(services, calendar),
      more,
    } as const;
    if (isInStreak(mark) && !goesOn) return [{ ...more, ...tile, label: say('daily.done') }];
    const label = say(goesOn ? 'daily.continue' : mark ? 'daily.again' : 'daily.play');
    return [{ ...tile, label, main: true, run }];
  },
  async result(services, { status, details }) {
    if (status !== 'won' || !isSolitaire(details)) return undefined;
    const { say, mark, streak, run } = await readToday(services);
    const { daily: date, result } = details;
    const share = services.dialogs.menuItem(say('daily.share'), undefined, async () =>
      (await dialogs()).resultDialog({ date }),
    );
    const play = isInStreak(mark) ? undefined : { label: say('result.today'), run };
    return { note: streak, action: date && result?.status === 'won' ? share : play };
  },
};
