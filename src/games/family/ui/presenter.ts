import { cardText, isRed, rankOf } from '../../../core/cards.ts';
import {
  END_TURN,
  KING_FINE,
  SIDES,
  kingsKept,
  owesDraw,
  type FamilyPile,
} from '../rules/rules.ts';
import { seatName } from '../rules/scene.ts';
import { handPoints } from '../rules/scoring.ts';
import { blankRecord, type FamilyRecord } from '../../../core/record.ts';
import { CORNERS, DRAW, STOCK, sourceOf, targetOf, topOf, type Move } from '../../../core/rules.ts';
import type { ScenePile } from '../../../core/scene.ts';
import { randomDeal } from '../../../core/shuffle.ts';
import { FamilySession } from '../play/session.ts';
import { wait, type Change } from '../../../play/session.ts';
import type { PileText } from '../../../ui/table/kc-pile.ts';
import type { Intent, Marks } from '../../../ui/table/kc-table.ts';
import type { MatchDetail } from '../../../ui/game/events.ts';
import type { MenuItem, Message } from '../../../ui/message.ts';
import { confirmation } from '../../../ui/dialogs/confirm.ts';
import {
  NO_HINT,
  Presenter,
  type Heading,
  type Hint,
  type Pointer,
} from '../../../ui/presenter.ts';
import type { Room } from '../../../ui/game/room.ts';
import { token, type Values } from '../../../i18n/words.ts';
import { hintMessage } from './hint.ts';
import { Narrator } from './narrator.ts';
import { canPlay, newCard, recap, resultMessage, sinceLastTurn } from './prompts.ts';
import { turnMessage, whoseTurn } from './prompts.ts';
import { familyWords } from '../../../i18n/en/family.ts';

/** In card moves: time to see the last card land, or the celebration, before the score sheet. */
const SHEET_DELAY = { lost: 5, won: 11 };

/** Draw turns into End turn under the finger, so that waits a moment if there is a play to lose. */
const AFTER_DRAW_MS = 900;

const MENU_ICONS = {
  scores: 'M5 4h14v16H5zm0 5h14m-7-5v16',
  players: 'M12 4a4 4 0 1 0 .01 0M5 20c0-7 14-7 14 0',
};

export class FamilyPresenter extends Presenter<FamilySession> {
  readonly narrator = new Narrator(this.room, this.session.facts.table.seats);
  private readonly say = this.narrator.say;
  private justDrew = false;

  constructor(room: Room, record: FamilyRecord) {
    super(room, new FamilySession(record, room));
  }

  get heading(): Heading {
    const { deal, table, hands } = this.session.facts;
    const text = this.narrator.stage(table.target, hands.length);
    return { title: this.room.say('deal', { deal }), tags: [{ text }] };
  }

  override get dealId(): string {
    return `${super.dealId}/${this.session.facts.hands.length}`;
  }

  override get primary(): Presenter['primary'] {
    const { session, say } = this;
    const { state, canRedo } = session.log;
    if (session.handOver || session.awaitsHandover) return undefined;
    if (!session.personToMove && canRedo)
      return { label: say('family.continue'), run: () => session.redo() };
    if (session.personToMove && owesDraw(state) && !state.rules.drawAtEnd) {
      return { label: say('family.draw'), run: () => this.draw() };
    }
    return {
      label: say(state.rules.drawAtEnd && owesDraw(state) ? 'family.drawAndEnd' : 'family.endTurn'),
      run: () => this.endTurn(),
      disabled: !session.personToMove || this.justDrew,
    };
  }

  override get cover(): Message | undefined {
    const { session, say, narrator } = this;
    if (!session.awaitsHandover) return undefined;
    const claim = (): void => {
      session.claimTurn();
      this.room.announce(turnMessage(session, narrator).text);
    };
    return {
      text: say('family.handover', { name: narrator.name(session.log.state.seat) }),
      detail: recap(session, narrator),
      actions: [{ label: say('family.claim'), run: claim }],
    };
  }

  override get match(): MatchDetail {
    const { log, totals, winners } = this.session;
    return { wentOut: log.state.seat, points: handPoints(log.state), totals, winners };
  }

  override get menu(): MenuItem[] {
    const { say, room } = this;
    return [
      {
        label: say('family.scores'),
        icon: MENU_ICONS.scores,
        run: () => room.stage.open('scores'),
        opensDialog: true,
      },
      {
        label: say('family.setup'),
        icon: MENU_ICONS.players,
        run: () => room.stage.open('family'),
        opensDialog: true,
      },
    ];
  }

  override get marks(): Marks {
    const { session } = this;
    const { marks } = this.remark ?? {};
    if (marks) return marks;
    const { drawn, played } = session.log.state;
    const opening = session.personToMove && !drawn && !played;
    const changed = opening
      ? sinceLastTurn(session).flatMap(({ plays }) => plays.map(({ to }) => to))
      : [];
    const card = newCard(session);
    if (card !== undefined) changed.push(cardText(card));
    return { recent: super.marks.recent ?? changed, playable: this.playable };
  }

  again(): FamilyRecord {
    const { deal, table, hands } = this.session.facts;
    const { id } = blankRecord(hands.at(0)?.deal ?? deal);
    return { ...blankRecord(deal), id, game: 'family', table, hands };
  }

  override dealNext(): boolean {
    return this.session.dealNext(randomDeal());
  }

  async hint(): Promise<Hint> {
    const { session } = this;
    const move = await session.hint();
    if (move === undefined) return NO_HINT;
    // A host's script may ask at the handover; the screen must not give the hand away.
    if (session.awaitsHandover) return { move, verdict: 'unknown' };

    this.show({ ...hintMessage(session, this.narrator, move), marks: { hint: move } });
    return { move, verdict: 'unknown' };
  }

  override undo(): void {
    const { session } = this;
    const othersAffected =
      session.undoTarget.state.turn !== session.log.state.turn || session.handOver;
    if (session.people.length < 2 || !othersAffected) return super.undo();
    this.confirm('undo', {}, () => super.undo());
  }

  override handleKey(key: string): boolean {
    if (key === 'e') this.endTurn();
    return key === 'e' || super.handleKey(key);
  }

  override attempt(intent: Intent): void {
    const { session } = this;
    if (session.awaitsHandover) return;
    const closesTurn = intent.from === STOCK && session.log.state.rules.drawAtEnd;
    if (closesTurn) this.endTurn();
    else super.attempt(intent);
  }

  override changed(change: Change): void {
    const { session, room } = this;
    // What a screen reader was told may name cards of the hand that has just been put away.
    if (change !== 'state' && session.viewer === undefined && session.people.length > 1) {
      room.announcements = room.announcements.filter(({ secret }) => !secret);
    }
    super.changed(change);
    const turnBegins =
      change !== 'state' && (session.log.step.move === END_TURN || change === 'deal');
    if (turnBegins && session.personToMove)
      room.announce(this.cover?.text ?? whoseTurn(session, this.narrator));
  }

  override get secretive(): boolean {
    return this.session.people.length > 1 && this.session.viewer !== undefined;
  }

  override ended(): void {
    super.ended();
    const { session, room } = this;
    const delay = room.pace('card') * SHEET_DELAY[session.status === 'won' ? 'won' : 'lost'];
    void wait(delay, session.whileHere).then((still) =>
      still ? room.stage.offer('scores') : undefined,
    );
  }

  protected get pointers(): Pointer[] {
    const { personToMove, awaitsHandover, log } = this.session;
    const { turn, hands, drawn, played } = log.state;
    // From the second round on, a turn opens with the recap.
    if (!personToMove || awaitsHandover || (turn >= hands.length && !drawn && !played)) return [];
    const pointers = [
      { text: this.say('family.pointer1'), piles: [STOCK] },
      { text: this.say('family.pointer2'), piles: SIDES },
      { text: this.say('family.pointer3'), piles: CORNERS },
      { text: this.say('family.pointer4'), piles: [] },
    ];
    return pointers.slice(this.session.facts.table.drawAtEnd ? 1 : 0);
  }

  protected get situation(): Message {
    const { room, session, narrator } = this;
    return session.handOver
      ? resultMessage(room, session, narrator)
      : turnMessage(session, narrator);
  }

  protected override whyStuck(from: string): string {
    const { session } = this;
    const { state } = session.log;
    if (session.handOver) return 'handOver';
    if (!session.personToMove) return 'notYourTurn';
    if (state.rules.drawAtEnd ? state.drawn : owesDraw(state))
      return state.drawn ? 'turnClosed' : 'drawFirst';
    return super.whyStuck(from);
  }

  protected override describePile(pile: ScenePile): PileText {
    if (pile.place === 'seat') return this.describeSeat(pile.name);
    const text =
      pile.place === 'hand'
        ? {
            label: this.say('family.inHand', { card: this.room.cardName(pile.cards[0].face ?? 0) }),
          }
        : super.describePile(pile);
    if (!this.playable?.includes(pile.name)) return text;
    return { ...text, label: `${text.label}, ${this.say('family.canPlay')}` };
  }

  protected explain(reason: string, move: Move): string {
    const { say } = this;
    const under = topOf(this.session.log.state.piles[targetOf(move) as FamilyPile] ?? []) ?? 0;
    const key = `family.no.${reason}`;
    return say(key in familyWords ? (key as keyof typeof familyWords) : 'family.no.notAMove', {
      under: token(under),
      colour: say(isRed(under) ? 'family.black' : 'family.red'),
      rank: this.room.rankName(rankOf(under) - 1),
    });
  }

  protected narrate(): string | undefined {
    return this.narrator.move(this.session.log.step, this.session.viewer);
  }

  private get playable(): string[] | undefined {
    if (!this.room.settings.showPlayable) return undefined;
    const { moves } = this.session.scene;
    const drawsFirst = !this.session.facts.table.drawAtEnd;
    return moves.filter((move) => move.length > 1 || (move === DRAW && drawsFirst)).map(sourceOf);
  }

  private describeSeat(pileName: string): PileText {
    const { session, say } = this;
    const { hands, fines, seat: onTurn } = session.log.state;
    const seat = hands.findIndex((_, other) => seatName(other) === pileName);
    const [title, count] = [this.narrator.name(seat), hands[seat].length];
    const points = session.totals[seat] + (session.handOver ? 0 : fines[seat]);
    const scored = session.facts.table.target > 0;
    const current = seat === onTurn && !session.handOver;
    const label = [
      say('family.seat', { name: title, count }),
      ...(scored ? [say('family.seatPoints', { points })] : []),
      ...(current ? [say('family.seatOnTurn')] : []),
    ].join(', ');
    return {
      label,
      title,
      count,
      current,
      note: scored && points ? say('family.points', { points }) : '',
    };
  }

  private async draw(): Promise<void> {
    const { session } = this;
    this.attempt({ from: STOCK });
    this.justDrew = canPlay(session);
    await wait(AFTER_DRAW_MS, session.whileHere);
    this.justDrew = false;
    this.room.stage.update();
  }

  private endTurn(): void {
    const { session } = this;
    if (session.awaitsHandover) return;
    const end = (): void => {
      const refusal = session.endTurn();
      if (refusal) this.show({ text: this.explain(refusal.refused, END_TURN) });
    };
    const { state } = session.log;
    const count = kingsKept(state);
    const canEnd =
      session.personToMove && (state.rules.drawAtEnd || session.scene.moves.includes(END_TURN));
    if (!count || !canEnd || !state.rules.scored) return end();
    this.confirm('kings', { count, points: count * KING_FINE }, end);
  }

  /** The answer is dropped if the position has changed meanwhile. */
  private confirm(about: 'undo' | 'kings', values: Values, then: () => void): void {
    const [heading, text, label, no] = (['heading', 'text', 'yes', 'no'] as const).map((part) =>
      this.say(`family.${about}.${part}`, values),
    );
    const { whileHere } = this.session;
    const yes = { label, run: () => whileHere.aborted || then() };
    void this.room.stage.open(confirmation({ heading, text, yes, no }));
  }
}
