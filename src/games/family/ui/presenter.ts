import { cardText, isRed, rankOf } from '../../../core/cards.ts';
import { CORNERS, DRAW, STOCK, sourceOf, targetOf, topOf, type Move } from '../../../core/rules.ts';
import type { Scene, ScenePile } from '../../../core/scene.ts';
import { familyWords } from '../../../i18n/en/family.ts';
import { token } from '../../../i18n/inline.ts';
import type { Change } from '../../../play/session.ts';
import { wait } from '../../../play/wait.ts';
import { confirmation } from '../../../ui/dialogs/confirm.ts';
import type { MatchDetail } from '../../../ui/game/events.ts';
import type { Action, MenuItem, Message } from '../../../ui/message.ts';
import { CELEBRATION, NO_HINT, Presenter } from '../../../ui/presenter.ts';
import type { Heading, Hint, Journal, Tip } from '../../../ui/presenter.ts';
import type { DialogSource } from '../../../ui/services/dialogs.ts';
import type { PileText } from '../../../ui/table/kc-pile.ts';
import type { Intent, Marks } from '../../../ui/table/kc-table.ts';
import { arrangeWithSeats } from '../../../ui/table/seated-layout.ts';
import type { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import type { MatchView } from '../rules/match-view.ts';
import { END_TURN, KING_FINE, SIDES, type FamilyPile } from '../rules/rules.ts';
import { seatName } from '../rules/scene.ts';
import { hintMessage } from './hint.ts';
import { Narrator } from './narrator.ts';
import { PLAYS_IN_BAR, canPlay, changedPiles, recap, resultText } from './prompts.ts';
import { turnMessage, whoseTurn } from './prompts.ts';
import { Rerun } from './rerun.ts';
import { describeSeat } from './seats.ts';

/** In card moves: time to see the last card land, or the celebration, before the score sheet. */
const SHEET_DELAY = { lost: 5, won: CELEBRATION };

/** Draw turns into End turn under the finger, so that waits a moment if there is a play to lose. */
const AFTER_DRAW_MS = 900;

const JOURNAL_TURNS = 14;

const MENU_ICONS = {
  rerun: 'M4 12a8 8 0 1 0 3-6.2M6 2.5V7h4.5m0 2.5v6l5-3z',
  scores: 'M5 4h14v16H5zm0 5h14m-7-5v16',
  players: 'M12 4a4 4 0 1 0 .01 0M5 20c0-7 14-7 14 0',
};

const scoreSheet = (): DialogSource => import('./scores.ts');
const setUp = (): DialogSource => import('./setup.ts');

export class FamilyPresenter extends Presenter<FamilySession, FamilySettings> {
  override readonly arrange = arrangeWithSeats;
  private readonly narrator = new Narrator(this.words, this.session.details.table.seats);
  private readonly say = this.narrator.say;
  private readonly rerun = new Rerun(this.session, () => this.services.screen.redraw());
  private justDrew = false;

  get heading(): Heading {
    const text = this.narrator.stage(this.view.table.target, this.view.hand);
    return { title: this.words.say('deal', { deal: this.session.details.deal }), tags: [{ text }] };
  }

  override get scene(): Scene {
    return (this.rerun.view ?? this.view).scene;
  }

  /** Whoever holds the device, or is next to. */
  override get nearSeat(): string {
    const { people } = this.session;
    return seatName(people.find((seat) => seat >= this.view.onTurn) ?? people.at(0) ?? 0);
  }

  override get journal(): Journal {
    const { turns, turn, leftOver } = this.view;
    const told = turns.filter(({ plays }, index) => index < turn || plays.length || leftOver);
    const lines = told.slice(-JOURNAL_TURNS).map((one) => this.narrator.turn(one));
    return { heading: this.say('family.turns'), lines: lines.reverse() };
  }

  override get primary(): Presenter['primary'] {
    const { session, view, say, ownTurn } = this;
    if (view.leftOver || session.awaitsHandover) return undefined;
    if (!ownTurn && session.log.canRedo)
      return { label: say('family.continue'), run: () => session.redo() };
    const { drawAtEnd } = view.table;
    if (ownTurn && view.owesDraw && !drawAtEnd)
      return { label: say('family.draw'), run: () => this.attempt({ from: STOCK }) };
    return {
      label: say(drawAtEnd && view.owesDraw ? 'family.drawAndEnd' : 'family.endTurn'),
      run: () => this.endTurn(),
      disabled: !ownTurn || this.justDrew,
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
    return { wentOut: onTurn, points: scores.at(-1) ?? [], totals, winners };
  }

  override get menu(): MenuItem[] {
    const { say } = this;
    const opener = (load: () => DialogSource) => ({
      run: () => this.services.dialogs.open(load()),
      opensDialog: true,
    });
    return [
      { label: say('family.scores'), icon: MENU_ICONS.scores, ...opener(scoreSheet) },
      { label: say('family.setup'), icon: MENU_ICONS.players, ...opener(setUp) },
    ];
  }

  override get marks(): Marks {
    const { view, ownTurn: onTurn } = this;
    if (this.rerun.view) return {};
    if (this.remark?.marks) return { ...this.remark.marks, onTurn };
    const changed = view.leftOver ? [] : changedPiles(view);
    if (view.newCard !== undefined) changed.push(cardText(view.newCard));
    return { recent: super.marks.recent ?? changed, playable: this.playable, onTurn };
  }

  newGameDialog(): DialogSource {
    return setUp();
  }

  async hint(): Promise<Hint> {
    const move = await this.session.hint();
    if (move === undefined) return NO_HINT;
    // A host's script may ask at the handover; the screen must not give the hand away.
    if (this.ownTurn)
      this.show({ ...hintMessage(this.view, this.narrator, move), marks: { hint: move } });
    return { move, verdict: 'unknown' };
  }

  override undo(): void {
    const { session, view } = this;
    const othersAffected = session.undoTarget.state.turn !== view.turn || view.leftOver;
    if (session.people.length < 2 || !othersAffected) return super.undo();
    this.confirm('undo', 0, () => super.undo());
  }

  override handleKey(key: string): boolean {
    if (key === 'e') this.endTurn();
    return key === 'e' || super.handleKey(key);
  }

  override attempt(intent: Intent): void {
    // A tap during a rerun was aimed at an earlier position.
    if (this.rerun.stop() || this.session.awaitsHandover) return;
    if (intent.from === STOCK && this.view.table.drawAtEnd) return this.endTurn();
    const { owesDraw } = this.view;
    super.attempt(intent);
    if (owesDraw && !this.view.owesDraw) void this.pauseAfterDraw();
  }

  override changed(change: Change): void {
    const { session, view } = this;
    if (change === 'state') return;
    this.rerun.stop();
    // What a screen reader was told may name cards of the hand that has just been put away.
    if (view.viewer === undefined) this.services.announcer.forgetSecrets();
    super.changed(change);
    const turnBegins = view.lastMove?.move === END_TURN || change === 'deal';
    if (turnBegins && session.personToMove)
      this.announce(this.cover?.text ?? whoseTurn(view, this.narrator));
  }

  override ended(): void {
    super.ended();
    const { status, positionSignal } = this.session;
    const { preferences, dialogs } = this.services;
    const delay = preferences.pace('card') * SHEET_DELAY[status === 'won' ? 'won' : 'lost'];
    void wait(delay, positionSignal).then((still) =>
      still ? dialogs.offer(scoreSheet()) : undefined,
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
    const { view, say } = this;
    // From the second round on, a turn opens with the recap.
    if (!this.ownTurn || (view.turn >= view.table.seats.length && view.opening)) return [];
    const tips = [
      { text: say('family.pointer1'), piles: [STOCK] },
      { text: say('family.pointer2'), piles: SIDES },
      { text: say('family.pointer3'), piles: CORNERS },
      { text: say('family.pointer4'), piles: [] },
    ];
    return tips.slice(view.table.drawAtEnd ? 1 : 0);
  }

  protected get situation(): Message {
    const { session, view, narrator, say } = this;
    const { dealer, dialogs } = this.services;
    if (view.leftOver) {
      const onwards = say(view.winners.length ? 'family.again' : 'family.nextHand');
      const actions = [
        { label: onwards, run: () => dealer.newDeal() },
        {
          label: say('family.scores'),
          icon: MENU_ICONS.scores,
          run: () => dialogs.open(scoreSheet()),
        },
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
    if (pile.place === 'seat')
      return describeSeat(this.rerun.view ?? this.view, narrator, words, pile.name);
    const text =
      pile.place === 'hand'
        ? { label: say('family.inHand', { card: words.cardName(pile.cards[0].face ?? 0) }) }
        : super.describePile(pile);
    if (!this.playable?.includes(pile.name)) return text;
    return { ...text, label: words.list([text.label, say('family.canPlay')], 'unit') };
  }

  protected explain(reason: string, move: Move): string {
    const { say } = this;
    const under = topOf(this.view.piles[targetOf(move) as FamilyPile] ?? []) ?? 0;
    const key = `family.no.${reason}` as 'family.no.needsLower';
    return say(key in familyWords ? key : 'family.no.notAMove', {
      under: token(under),
      colour: say(isRed(under) ? 'family.black' : 'family.red'),
      rank: this.words.rankName(rankOf(under) - 1),
    });
  }

  protected narrate(): string | undefined {
    const { lastMove } = this.view;
    return lastMove && this.narrator.move(lastMove);
  }

  private get view(): MatchView {
    return this.session.view;
  }

  private get ownTurn(): boolean {
    const { onTurn, viewer, leftOver } = this.view;
    return onTurn === viewer && !leftOver;
  }

  private get playable(): string[] | undefined {
    if (!this.services.preferences.values.showPlayable) return undefined;
    const { scene, table } = this.view;
    const plays = scene.moves.filter(
      (move) => move.length > 1 || (move === DRAW && !table.drawAtEnd),
    );
    return plays.map(sourceOf);
  }

  private get rerunActions(): Action[] {
    if (!this.session.personToMove || !changedPiles(this.view).length) return [];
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

  private endTurn(): void {
    const { session, view, seat } = this;
    if (session.awaitsHandover) return;
    const end = (): void => {
      const refusal = session.endTurn(seat);
      if (refusal) this.show({ text: this.explain(refusal.refused, END_TURN) });
    };
    const canEnd = this.ownTurn && (view.table.drawAtEnd || view.scene.moves.includes(END_TURN));
    if (view.kingsKept && canEnd && view.table.target) this.confirm('kings', view.kingsKept, end);
    else end();
  }

  /** The answer is dropped if the position has changed meanwhile. */
  private confirm(about: 'undo' | 'kings', kings: number, then: () => void): void {
    const [heading, text, label, no] = (['heading', 'text', 'yes', 'no'] as const).map((part) =>
      this.say(`family.${about}.${part}`, { count: kings, points: kings * KING_FINE }),
    );
    const { positionSignal } = this.session;
    const yes = { label, run: () => positionSignal.aborted || then() };
    void this.services.dialogs.open(confirmation({ heading, text, yes, no }));
  }
}
