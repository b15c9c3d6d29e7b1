import { lastOf } from '../../../core/arrays.ts';
import { isRed, rankOf } from '../../../core/cards.ts';
import { STOCK, targetOf, topOf, type Move } from '../../../core/rules.ts';
import type { Scene, ScenePile } from '../../../core/scene.ts';
import { familyWords } from '../words.ts';
import { token } from '../../../i18n/inline.ts';
import type { Change } from '../../../play/session.ts';
import { wait } from '../../../play/wait.ts';
import type { MatchDetail } from '../../../ui/game/events.ts';
import type { Action, MenuItem, Message } from '../../../ui/message.ts';
import { CELEBRATION } from '../../../ui/celebration.ts';
import { NO_HINT, Presenter } from '../../../ui/presenter.ts';
import type { Heading, Hint, Journal, PresenterServices } from '../../../ui/presenter.ts';
import type { Tip } from '../../../ui/tips.ts';
import type { DialogSource } from '../../../ui/services/dialogs.ts';
import type { PileText } from '../../../ui/table/kc-pile.ts';
import type { Marks } from '../../../ui/table/marks.ts';
import { arrangeWithSeats } from '../../../ui/table/seated-layout.ts';
import type { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import { pileChanges } from '../rules/changes.ts';
import type { MatchView } from '../rules/match-view.ts';
import { END_TURN, isPlay, type FamilyPile } from '../rules/rules.ts';
import { seatName } from '../rules/scene.ts';
import { DIALOGS, MENU_ICONS, menuItem } from './dialogs.ts';
import { hintRemark } from './hint.ts';
import { FamilyInput } from './input.ts';
import { marksOf } from './marks.ts';
import { Narrator } from './narrator.ts';
import { pileNote } from './pile-notes.ts';
import { PLAYS_IN_BAR, isOwnTurn, journalOf, recap, resultText } from './prompts.ts';
import { standing, tipFor, turnMessage, whoseTurn } from './prompts.ts';
import { Rerun } from './rerun.ts';
import { describeSeat } from './seats.ts';

/** In card moves: time to see the last card land, the chips move, or the celebration, before the score sheet. */
const SHEET_DELAY = { lost: 5, chips: 9, won: CELEBRATION };

/** For how many rounds of the table a newcomer has tips. */
const TIPPED_ROUNDS = 4;

export class FamilyPresenter extends Presenter<FamilySession, FamilySettings> {
  override readonly arrange = arrangeWithSeats;
  private readonly say = this.words.speaker(familyWords);
  private readonly rerun = new Rerun(this.session, () => this.services.screen.redraw());
  readonly input: FamilyInput = new FamilyInput(this.session, this, this.rerun, this.services);

  constructor(session: FamilySession, services: PresenterServices<FamilySettings>) {
    super(session, services);
    this.settingsChanged();
  }

  get heading(): Heading {
    const { view, narrator } = this;
    const turn =
      view.leftOver || view.onTurn < 0 ? [] : [whoseTurn(view, narrator).replace(/\.$/, '')];
    return {
      title: narrator.stage(view.hand),
      tags: [],
      facts: [...turn, ...standing(view, narrator)],
    };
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
      return { label: say('family.draw'), run: () => this.input.attempt({ from: STOCK }) };
    const barred = ownTurn && !session.shortcut && view.scene.moves.every(isPlay);
    return {
      label: say(drawAtEnd && view.owesDraw ? 'family.drawAndEnd' : 'family.endTurn'),
      run: () => this.input.endTurn(),
      disabled: !ownTurn || barred || this.input.justDrew || session.shortcut !== undefined,
      explain: barred ? () => this.input.endTurn() : undefined,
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
    return { ...ownMarks, onTurn };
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

  protected override changed(change: Change): void {
    const { session, view } = this;
    if (change !== 'state' || session.presence === 'hidden') this.rerun.stop();
    // A remark, and what a screen reader was told, may name cards of a hand that has been put away.
    if (view.viewer === undefined) this.services.announcer.forgetSecrets();
    if (session.awaitsHandover) this.remark = undefined;
    if (change === 'state') return;
    super.changed(change);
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
    const { status, positionSignal } = this.session;
    const { preferences, dialogs } = this.services;
    const delay =
      preferences.pace('card') *
      SHEET_DELAY[status === 'won' ? 'won' : this.narrator.forChips ? 'chips' : 'lost'];
    void wait(delay, positionSignal).then((still) =>
      still ? dialogs.offer(DIALOGS.scores()) : undefined,
    );
  }

  protected override announce(sentence: string): void {
    const secret = this.session.people.length > 1 && this.view.viewer !== undefined;
    this.services.announcer.announce(sentence, secret);
  }

  /** There is no tour. A tip comes with the prompt, when it applies. */
  protected listTips(): Tip[] {
    return [];
  }

  private get tip(): string | undefined {
    const isNew = !this.services.preferences.values.familyToured;
    return isNew && this.ownTurn ? tipFor(this.view, this.narrator) : undefined;
  }

  protected get situation(): Message {
    const { session, view, narrator, say } = this;
    const { controller, dialogs } = this.services;
    if (view.leftOver) {
      const label = say(view.winners.length ? 'family.again' : 'family.nextHand');
      const actions = [
        { label, run: () => controller.newDeal() },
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
    const extras = { drewForThem: this.services.preferences.values.autoDraw, tip: this.tip };
    if (this.ownTurn || !session.log.canRedo)
      return { ...turnMessage(view, narrator, extras), actions };
    return { text, detail: session.log.canUndo ? '' : say('family.paused') };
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
    return isOwnTurn(this.view);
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
}
