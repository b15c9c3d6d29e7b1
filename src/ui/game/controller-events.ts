// What the element does when the controller changes the game on the table, or has something to say.
import type { SavedGame } from '../../core/record.ts';
import type { ControllerEvent } from '../../play/controller.ts';
import type { Board } from '../board.ts';
import { featuresFor, studyOf, type Services } from '../feature.ts';
import { servicesFor } from '../presenter.ts';
import type { ResultFeatures } from '../result-additions.ts';
import { savingNote } from '../saving.ts';
import type { EmitEvent } from './events.ts';
import { detailOf, emitChanges } from './host-events.ts';

const resultFeatures = (services: Services): ResultFeatures => ({
  study: (game) => studyOf(services, game),
  async additions(session) {
    const features = featuresFor(services, session.details.game);
    const answers = features.map(async (feature) => feature.result?.(services, session));
    return (await Promise.all(answers)).flatMap((answer) => answer ?? []);
  },
});

function presentSession(services: Services, board: Board, emit: EmitEvent): void {
  const { controller, notices } = services;
  const { session, module } = controller;
  const results = resultFeatures(services);
  board.presenter =
    session && module?.createPresenter(session, servicesFor(services, board, results));
  session?.listeners.add((change) => {
    if (change !== 'play') return;
    notices.expire();
    notices.remove('kept');
  });
  if (board.presenter) emitChanges(board.presenter, emit);
}

function offerReturn(services: Services, record?: SavedGame): void {
  const { words, notices, controller } = services;
  if (!record) return notices.remove('kept');
  notices.show('kept', () => ({
    text: words.say(savingNote(services) ? 'kept.forNow' : 'kept'),
    action: { label: words.say('goBack'), run: () => controller.resume(record) },
  }));
}

export function onControllerEvent(
  event: ControllerEvent,
  services: Services,
  board: Board,
  emit: EmitEvent,
): void {
  const { words, notices, faults } = services;
  board.redraw();
  switch (event.type) {
    case 'session':
      presentSession(services, board, emit);
      return event.replaces ? board.presenter?.announceDeal() : undefined;
    case 'opened':
      return board.presenter && emit('kc-change', detailOf(board.presenter));
    case 'kept':
      return offerReturn(services, event.record);
    case 'overtaken':
      return notices.show('overtaken', () => ({ text: words.say('overtaken') }));
    case 'outdated':
      notices.remove('newer');
      return notices.show('outdated', () => ({ text: words.say('outdated') }));
    case 'settings':
      return board.presenter?.settingsChanged();
    case 'storage':
      return event.working ? faults.withdraw('storage') : undefined;
    case 'fault':
      return faults.report(event.code, event.field ? { field: event.field } : {});
    case 'threw':
      return faults.caught(event.error);
  }
}
