import { lastOf } from '../../../core/arrays.ts';
import { isRed, rankOf } from '../../../core/cards.ts';
import type { Step } from '../../../core/log.ts';
import { DRAW, STOCK, targetOf, topOf, type Move } from '../../../core/rules.ts';
import type { Scene, ScenePile } from '../../../core/scene.ts';
import { familyWords } from '../../../i18n/en/family.ts';
import { token } from '../../../i18n/inline.ts';
import type { Change } from '../../../play/session.ts';
import { wait } from '../../../play/wait.ts';
import type { MatchDetail } from '../../../ui/game/events.ts';
import type { Action, MenuItem, Message } from '../../../ui/message.ts';
import { CELEBRATION, NO_HINT, Presenter } from '../../../ui/presenter.ts';
import type { Heading, Hint, Journal, PresenterServices, Tip } from '../../../ui/presenter.ts';
import type { DialogSource } from '../../../ui/services/dialogs.ts';
import type { PileText } from '../../../ui/table/kc-pile.ts';
import type { Intent, Marks } from '../../../ui/table/kc-table.ts';
import { arrangeWithSeats } from '../../../ui/table/seated-layout.ts';
import type { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import { pileChanges } from '../rules/changes.ts';
import type { MatchView } from '../rules/match-view.ts';
import { END_TURN, type FamilyPile } from '../rules/rules.ts';
import { seatName } from '../rules/scene.ts';
import { DIALOGS, MENU_ICONS, menuItem } from './dialogs.ts';
import { hintRemark } from './hint.ts';
import { marksOf } from './marks.ts';
import { Narrator } from './narrator.ts';
import { pileNote } from './pile-notes.ts';
import { PLAYS_IN_BAR, canPlay, journalOf, recap, resultText } from './prompts.ts';
import { tipsFor, turnMessage, whoseTurn } from './prompts.ts';
import { ask } from './questions.ts';
import { Rerun } from './rerun.ts';
import { describeSeat } from './seats.ts';
import { TwoTaps } from './two-taps.ts';

/** In card moves: time to see the last card land, the chips move, or the celebration, before the score sheet. */
const SHEET_DELAY = { lost: 5, chips: 9, won: CELEBRATION };

/** Draw turns into End turn under the finger, so that waits a moment if there is a play to lose. */
const AFTER_DRAW_MS = 900;

export class FamilyPresenter extends Presenter<FamilySession, FamilySettings> {
  override readonly arrange = arrangeWithSeats;
  private readonly say = this.words.speaker(familyWords);
  private readonly rerun = new Rerun(this.session, () => this.services.screen.redraw());
  private readonly taps = new TwoTaps(this.session);
  private justDrew = false;
  /** The position in which the player was told that drawing would end the turn. */
  private warnedAt?: Step<unknown>;

  constructor(session: FamilySession, services: PresenterServices<FamilySettings>) {
    super(session, services);
    this.settingsChanged();
  }

  get heading(): Heading {
    const text = this.narrator.stage(this.view.hand);
    return { title: this.words.say('deal', { deal: this.session.details.deal }), tags: [{ text }] };
  }

  override get scene(): Scene {
    return (this.rerun.view ?? this.view).scene;
  }

  /** Whoever holds the device, or is next to. */
  override get nearSeat(): string {
    return seatName(this.session.nextPerson ?? 0);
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
      return { label: say('family.draw'), run: () => this.attempt({ from: STOCK }) };
    return {
      label: say(drawAtEnd && view.owesDraw ? 'family.drawAndEnd' : 'family.endTurn'),
      run: () => this.endTurn(),
      disabled: !ownTurn || this.justDrew || session.shortcut !== undefined,
    };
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

  override get marks(): Marks {
    const { ownTurn: onTurn, ownMarks } = this;
    if (this.rerun.view) return {};
    if (this.remark?.marks) return { ...this.remark.marks, onTurn };
    return { ...ownMarks, recent: super.marks.recent ?? ownMarks.recent, onTurn };
  }

  newGameDialog(): DialogSource {
    return DIALOGS.setup();
  }

  override get canHint(): boolean {
    return this.ownTurn;
  }

  override settingsChanged(): void {
    this.session.useShortcuts(this.services.preferences.values);
  }

  async hint(): Promise<Hint> {
    const plan = await this.session.hint();
    if (!plan) return NO_HINT;
    // A host's script may ask at the handover; the screen must not give the hand away.
    if (this.ownTurn) this.show(hintRemark(this.view, this.narrator, plan));
    return { move: plan[0], verdict: 'unknown' };
  }

  override undo(): void {
    const { session, view } = this;
    const othersAffected = session.undoTarget.state.turn !== view.turn || view.leftOver;
    if (session.people.length < 2 || !othersAffected) return super.undo();
    this.confirm('undo', () => super.undo());
  }

  override handleKey(key: string): boolean {
    if (key === 'e') this.endTurn();
    return key === 'e' || super.handleKey(key);
  }

  override attempt(intent: Intent): void {
    // A tap during a rerun was aimed at an earlier position.
    if (this.rerun.stop() || this.session.awaitsHandover) return;
    if (intent.from === STOCK && this.view.table.drawAtEnd) return this.drawToEnd();
    const { owesDraw } = this.view;
    this.taps.follow(intent, (meant) => super.attempt(meant));
    if (owesDraw && !this.view.owesDraw) void this.pauseAfterDraw();
  }

  override changed(change: Change): void {
    const { session, view } = this;
    if (change !== 'state' || session.presence === 'hidden') this.rerun.stop();
    // A remark, and what a screen reader was told, may name cards of a hand that has been put away.
    if (view.viewer === undefined) this.services.announcer.forgetSecrets();
    if (session.awaitsHandover) this.remark = undefined;
    if (change === 'state') return;
    super.changed(change);
    const turnBegins = view.lastMove?.move === END_TURN || change === 'deal';
    if (session.personToMove && (turnBegins || (change === 'automatic' && this.cover)))
      this.announce(this.cover?.text ?? whoseTurn(view, this.narrator));
  }

  override ended(): void {
    super.ended();
    const { status, positionSignal } = this.session;
    const { preferences, dialogs } = this.services;
    const delay =
      preferences.pace('card') *
      SHEET_DELAY[status === 'won' ? 'won' : this.narrator.forChips ? 'chips' : 'lost'];
    void wait(delay, positionSignal).then((still) =>
      still ? dialogs.offer(DIALOGS.scores()) : undefined,
    );
  }

  /** An onlooker has no seat, and so is never on turn. */
  protected override get seat(): number {
    return this.view.viewer ?? -1;
  }

  protected override announce(sentence: string): void {
    const secret = this.session.people.length > 1 && this.view.viewer !== undefined;
    this.services.announcer.announce(sentence, secret);
  }

  protected get tips(): Tip[] {
    return this.ownTurn ? tipsFor(this.view, this.narrator) : [];
  }

  protected get situation(): Message {
    const { session, view, narrator, say } = this;
    const { dealer, dialogs } = this.services;
    if (view.leftOver) {
      const onwards = say(view.winners.length ? 'family.again' : 'family.nextHand');
      const actions = [
        { label: onwards, run: () => dealer.newDeal() },
        menuItem('scores', narrator, dialogs),
      ];
      return { result: 'bar', ...resultText(view, narrator, PLAYS_IN_BAR), actions };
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
    if (this.ownTurn || !session.log.canRedo) return { ...turnMessage(view, narrator), actions };
    return { text, detail: session.log.canUndo ? '' : say('family.paused') };
  }

  protected override whyStuck(from: string): string {
    const { view } = this;
    if (view.leftOver) return 'handOver';
    if (!this.ownTurn) return 'notYourTurn';
    if (view.table.drawAtEnd ? view.drawn : view.owesDraw)
      return view.drawn ? 'turnClosed' : 'drawFirst';
    return super.whyStuck(from);
  }

  protected override describePile(pile: ScenePile): PileText {
    const { words, say, narrator } = this;
    const view = this.rerun.view ?? this.view;
    if (pile.place === 'seat')
      return describeSeat(
        view,
        narrator,
        pile,
        this.rerun.view ? 0 : this.services.preferences.pace('card'),
      );
    const text =
      pile.place === 'hand'
        ? { label: say('family.inHand', { card: words.cardName(pile.cards[0].face ?? 0) }) }
        : super.describePile(pile);
    const note = pileNote(view, narrator, pile.name);
    const lit = this.ownMarks.playable?.includes(pile.name) ? [say('family.canPlay')] : [];
    const label = words.list([text.label, ...(note ? [note.text] : []), ...lit], 'unit');
    return { ...text, label, note: note?.draw };
  }

  protected explain(reason: string, move: Move): string {
    const { say } = this;
    const under = topOf(this.view.piles[targetOf(move) as FamilyPile] ?? []) ?? 0;
    const key = `family.no.${reason}` as 'family.no.needsLower';
    const rank = this.words.rank(rankOf(under) - 1);
    return say(key in familyWords ? key : 'family.no.notAMove', {
      under: token(under),
      colour: say(isRed(under) ? 'family.black' : 'family.red', rank),
      ...rank,
    });
  }

  protected narrate(): string | undefined {
    const { lastMove } = this.view;
    return lastMove && this.narrator.move(lastMove);
  }

  protected get narrator(): Narrator {
    return new Narrator(this.words, this.view.table);
  }

  protected get view(): MatchView {
    return this.session.view;
  }

  private get ownTurn(): boolean {
    const { onTurn, viewer, leftOver } = this.view;
    return onTurn === viewer && !leftOver;
  }

  private get ownMarks(): Marks {
    return marksOf(this.view, this.services.preferences.values.showPlayable);
  }

  private get rerunActions(): Action[] {
    if (!this.session.personToMove || !pileChanges(this.view).size) return [];
    return [
      { label: this.say('family.rerun'), icon: MENU_ICONS.rerun, run: () => this.rerun.start() },
    ];
  }

  private async pauseAfterDraw(): Promise<void> {
    this.justDrew = canPlay(this.view);
    await wait(AFTER_DRAW_MS, this.session.positionSignal);
    this.justDrew = false;
    this.services.screen.redraw();
  }

  /** Where the draw ends the turn, a stray tap on the stock must not cost a play. */
  private drawToEnd(): void {
    const { session, view, say } = this;
    const risky = canPlay(view) && view.scene.moves.includes(DRAW);
    if (!risky || this.warnedAt === session.log.step) return this.endTurn();
    this.warnedAt = session.log.step;
    this.show({ text: say('family.drawEnds'), detail: say('family.drawEnds.detail') });
  }

  private endTurn(): void {
    const { session, view, seat } = this;
    if (session.awaitsHandover) return;
    const end = (): void => {
      const refusal = session.endTurn(seat);
      if (refusal) this.show({ text: this.explain(refusal.refused, END_TURN) });
    };
    const canEnd = view.scene.moves.includes(
      view.table.drawAtEnd && view.owesDraw ? DRAW : END_TURN,
    );
    if (view.kingsKept && canEnd && view.table.target) this.confirm('kings', end);
    else end();
  }

  private confirm(about: 'undo' | 'kings', then: () => void): void {
    const { session, narrator, services } = this;
    ask(about, { session, narrator, dialogs: services.dialogs }, then);
  }
}
