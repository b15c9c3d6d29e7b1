import type { SavedGame } from '../../core/record.ts';
import { isCorner, targetOf } from '../../core/rules.ts';
import type { ControllerEvent } from '../../play/controller.ts';
import type { Change } from '../../play/session.ts';
import type { Services } from '../contexts.ts';
import type { GameModule } from '../game-definition.ts';
import type { Presenter, PresenterServices } from '../presenter.ts';
import { playCue } from '../services/feedback.ts';
import type { EmitEvent, GameDetail, GameRecord } from './events.ts';

/** Passes on what the controller does: to the game's presenter, the player and the host page. */
export class Reporter {
  presenter?: Presenter;

  constructor(
    private readonly services: PresenterServices & Pick<Services, 'controller'>,
    private readonly emit: EmitEvent,
  ) {}

  report(event: ControllerEvent<GameModule>): void {
    const { words, notices, faults, screen } = this.services;
    screen.redraw();
    switch (event.type) {
      case 'table': {
        const { table, replaces } = event;
        this.presenter = table?.module.createPresenter(table.session, this.services);
        if (replaces) this.presenter?.announceDeal();
        return;
      }
      case 'opened':
        if (this.presenter) this.emit('kc-change', detailOf(this.presenter));
        return;
      case 'change':
        return this.presenter && this.changed(this.presenter, event);
      case 'kept':
        return this.offerReturn(event.record);
      case 'overtaken':
        return notices.show('overtaken', () => ({ text: words.say('overtaken') }));
      case 'settings':
        return this.presenter?.settingsChanged();
      case 'storage':
        return event.working ? faults.withdraw('storage') : undefined;
      case 'fault':
        return faults.report(event.code, event.field ? { field: event.field } : {});
      case 'threw':
        return faults.caught(event.error);
    }
  }

  private offerReturn(record?: SavedGame): void {
    const { words, notices, controller } = this.services;
    if (!record) return notices.remove('kept');
    notices.show('kept', () => ({
      text: words.say('kept'),
      action: { label: words.say('goBack'), run: () => controller.resume(record) },
    }));
  }

  private changed(
    presenter: Presenter,
    { change, record, ends }: { change: Change; record: SavedGame; ends: boolean },
  ): void {
    const { notices, preferences } = this.services;
    const { move } = presenter.session.log.step;
    presenter.changed(change);
    if (change === 'state' && !ends) return;

    const moved = change === 'play' || change === 'automatic' || change === 'remote';
    if (change === 'play') {
      notices.expire();
      notices.remove('kept');
    }
    if (change !== 'state')
      playCue(moved && isCorner(targetOf(move)) ? 'home' : 'move', preferences.values);
    if (ends) presenter.ended();

    // Last, and from one snapshot, since a listener may well act on the game.
    const detail = detailOf(presenter, record);
    const { match } = presenter;
    if (moved) this.emit('kc-move', { ...detail, move, automatic: change === 'automatic' });
    this.emit('kc-change', detail);
    if (ends) this.emit('kc-end', { ...detail, elapsed: record.elapsed, match });
  }
}

function detailOf({ session }: Presenter, record = session.record): GameDetail {
  const saved = JSON.parse(JSON.stringify(session.disclose(record))) as GameRecord;
  return {
    game: saved.game,
    deal: saved.deal,
    moves: session.log.moves,
    status: session.status,
    saved,
  };
}
