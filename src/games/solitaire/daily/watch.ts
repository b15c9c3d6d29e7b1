import { addDays, startOf, today } from '../../../core/dates.ts';
import type { Services } from '../../../ui/contexts.ts';
import { isSolitaire } from '../rules/record.ts';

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

/** Offers each new day's deal. */
export function watchDaily(
  services: Pick<Services, 'words' | 'controller' | 'notices' | 'faults'>,
): void {
  const { controller, faults } = services;
  const offerToday = (): void =>
    void import('./play.ts').then((daily) => daily.offerToday(services)).catch(faults.caught);
  onNewDay(offerToday);
  const onTable = controller.session?.details;
  if (isSolitaire(onTable) && onTable.daily && onTable.daily < today()) offerToday();
}
