import { lastOf } from '../../../core/arrays.ts';
import { STOCK } from '../../../core/rules.ts';
import type { Change } from '../../../play/session.ts';
import { wait } from '../../../play/wait.ts';
import type { MatchDetail } from '../../../ui/game/events.ts';
import type { Action, MenuItem, Message } from '../../../ui/message.ts';
import { CELEBRATION } from '../../../ui/celebration.ts';
import type { Journal, Presenter, PresenterServices } from '../../../ui/presenter.ts';
import type { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import { pileChanges } from '../rules/changes.ts';
import { END_TURN, isPlay } from '../rules/rules.ts';
import { menuItem } from './dialogs.ts';
import { MENU_ICONS } from './menu-icons.ts';
import { largePortraits } from './portraits.ts';
import { PLAYS_IN_BAR, journalOf, recap, resultText } from './prompts.ts';
import { tipFor, turnMessage, whoseTurn } from './prompts.ts';
import { scoresDialog } from './scores.ts';
import { TablePresenter } from './table-presenter.ts';
import { Tally } from './tally.ts';

/** In card moves: time to see the last card land, the chips move, or the celebration, before the score sheet. */
const SHEET_DELAY = { lost: 5, chips: 9, won: CELEBRATION };

/** For how many rounds of the table a newcomer has tips. */
const TIPPED_ROUNDS = 4;

/** A match: whose turn it is, what to do, and how it ended. */
export class FamilyPresenter extends TablePresenter {
  /** The seats that the result in view was tallied for. */
  private tallied?: unknown;
  private readonly tally = new Tally(this.session, () => this.services.screen.redraw());

  constructor(session: FamilySession, services: PresenterServices<FamilySettings>) {
    super(session, services);
    this.settingsChanged();
  }

  override get journal(): Journal {
    return journalOf(this.view, this.narrator);
  }

  override get primary(): Presenter['primary'] {
    const { session, view, say, ownTurn } = this;
    if (view.leftOver || session.awaitsHandover) return undefined;
    if (!ownTurn && session.log.canRedo)
      return { label: say('family.continue'), run: () => session.redo() };
    const { drawAtEnd } = view.table;
    if (ownTurn && view.owesDraw && !drawAtEnd && !session.shortcut)
      return { label: say('family.draw'), run: () => this.input.attempt({ from: STOCK }) };
    const barred = ownTurn && !session.shortcut && view.scene.moves.every(isPlay);
    return {
      label: say(drawAtEnd && view.owesDraw ? 'family.drawAndEnd' : 'family.endTurn'),
      run: () => this.input.endTurn(),
      disabled: !ownTurn || barred || this.input.justDrew || session.shortcut !== undefined,
      explain: barred ? () => this.input.endTurn() : undefined,
    };
  }

  /** While the cards fly, the match's winner is shown over them. */
  override get prompt(): Message {
    const prompt = super.prompt;
    const { winners, table } = this.view;
    if (prompt.result ?? !winners.length) return prompt;
    const extra = largePortraits(winners.map((seat) => ({ ...table.seats[seat], seat })));
    return { ...prompt, result: 'over', extra };
  }

  override get cover(): Message | undefined {
    const { session, view, say, narrator } = this;
    if (!session.awaitsHandover) return undefined;
    const claim = (): void => {
      session.claimTurn();
      this.announce(turnMessage(this.view, narrator).text);
    };
    return {
      text: say('family.handover', { name: narrator.name(view.onTurn) }),
      actions: [{ label: say('family.claim'), run: claim }],
    };
  }

  override get match(): MatchDetail {
    const { onTurn, scores, totals, winners } = this.view;
    return { wentOut: onTurn, points: lastOf(scores) ?? [], totals, winners };
  }

  override get menu(): MenuItem[] {
    const names = ['scores', 'rename', 'setup'] as const;
    return names.map((name) => menuItem(name, this.narrator, this.services.dialogs));
  }

  override settingsChanged(): void {
    this.session.useShortcuts(this.services.preferences.values);
  }

  override showTipsAgain(): void {
    this.services.preferences.change({ familyToured: false });
  }

  protected override changed(change: Change): void {
    const { session, view } = this;
    if (change !== 'state' || session.presence === 'hidden') this.rerun.stop();
    // A remark, and what a screen reader was told, may name cards of a hand that has been put away.
    if (view.viewer === undefined) this.services.announcer.forgetSecrets();
    if (session.awaitsHandover) this.remark = undefined;
    this.followResult(change);
    if (change === 'state') return;
    super.changed(change);
    this.followMatch(change);
  }

  /** An import or a new name can change the tally, so it is read again each time the result comes into view. */
  private followResult(change: Change): void {
    const { session, services, tally } = this;
    if (change !== 'state') tally.forget();
    const inView = this.view.winners.length > 0 && session.presence === 'visible';
    const seats = inView ? session.details.table.seats : undefined;
    if (seats && seats !== this.tallied) tally.read(services).catch(services.faults.caught);
    this.tallied = seats;
  }

  /** What a move means for the match: the end of a newcomer's tips, or another player's turn. */
  private followMatch(change: Change): void {
    const { session, view } = this;
    const { preferences } = this.services;
    const hasSeenEnough =
      view.lastMove?.move === END_TURN && view.turn === TIPPED_ROUNDS * view.table.seats.length;
    if ((hasSeenEnough || view.leftOver) && !preferences.values.familyToured)
      preferences.change({ familyToured: true });
    const turnBegins = view.lastMove?.move === END_TURN || change === 'deal';
    if (session.personToMove && (turnBegins || (change === 'automatic' && this.cover)))
      this.announce(this.cover?.text ?? whoseTurn(view, this.narrator));
  }

  protected override ended(): void {
    super.ended();
    const { session, view } = this;
    const { status, positionSignal } = session;
    const { preferences, dialogs } = this.services;
    const delay =
      preferences.pace('card') *
      SHEET_DELAY[status === 'won' ? 'won' : this.narrator.forChips ? 'chips' : 'lost'];
    void wait(delay, positionSignal).then((still) =>
      still ? dialogs.offer(scoresDialog({ opened: { session, hand: view.hand } })) : undefined,
    );
  }

  protected override announce(sentence: string): void {
    const secret = this.session.people.length > 1 && this.view.viewer !== undefined;
    this.services.announcer.announce(sentence, secret);
  }

  /** There is no tour. A tip comes with the prompt, when it applies. */
  private get tip(): string | undefined {
    const isNew = !this.services.preferences.values.familyToured;
    return isNew && this.ownTurn ? tipFor(this.view, this.narrator) : undefined;
  }

  protected get situation(): Message {
    const { session, view, narrator, say } = this;
    const { controller, dialogs } = this.services;
    if (view.leftOver) {
      const label = say(view.winners.length ? 'family.again' : 'family.nextHand');
      const tally = this.tally.text(narrator);
      const actions = [
        { label, run: () => controller.newDeal() },
        menuItem('scores', narrator, dialogs),
      ];
      return {
        result: 'bar',
        ...resultText(view, narrator, PLAYS_IN_BAR),
        actions,
        ...(tally && { detail: tally }),
      };
    }
    const text = whoseTurn(view, narrator);
    const earlier = this.rerun.view;
    if (earlier)
      return {
        text: whoseTurn(earlier, narrator),
        detail: earlier.lastMove && narrator.move(earlier.lastMove),
      };
    const actions = this.rerunActions;
    if (session.awaitsHandover) return { text, detail: recap(view, narrator), actions };
    const extras = { drewForThem: this.services.preferences.values.autoDraw, tip: this.tip };
    if (this.ownTurn || !session.log.canRedo)
      return { ...turnMessage(view, narrator, extras), actions };
    return { text, detail: session.log.canUndo ? '' : say('family.paused') };
  }

  private get rerunActions(): Action[] {
    if (!this.session.personToMove || !pileChanges(this.view).size) return [];
    return [
      { label: this.say('family.rerun'), icon: MENU_ICONS.rerun, run: () => this.rerun.start() },
    ];
  }
}
