import { isRed, rankOf } from '../../../core/cards.ts';
import { targetOf, topOf, type Move } from '../../../core/rules.ts';
import type { Scene, ScenePile } from '../../../core/scene.ts';
import { token } from '../../../i18n/inline.ts';
import { NO_HINT, Presenter, type Heading, type Hint } from '../../../ui/presenter.ts';
import type { DialogSource } from '../../../ui/services/dialogs.ts';
import type { PileText } from '../../../ui/table/kc-pile.ts';
import type { Marks } from '../../../ui/table/marks.ts';
import { arrangeWithSeats } from '../../../ui/table/seated-layout.ts';
import type { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import type { MatchView } from '../rules/match-view.ts';
import type { FamilyPile } from '../rules/rules.ts';
import { seatName } from '../rules/scene.ts';
import { familyWords } from '../words.ts';
import { hintRemark } from './hint.ts';
import { FamilyInput } from './input.ts';
import { marksOf } from './marks.ts';
import { Narrator } from './narrator.ts';
import { pileNote } from './pile-notes.ts';
import { isOwnTurn, standing, whoseTurn } from './prompts.ts';
import { Rerun } from './rerun.ts';
import { describeSeat } from './seats.ts';
import { setupDialog } from './setup.ts';

/** The family game's table, with its marks and its answers to a move. A match has it, and so has a single turn in a dialog. */
export abstract class TablePresenter<
  Played extends FamilySession = FamilySession,
> extends Presenter<Played, FamilySettings> {
  override readonly arrange = arrangeWithSeats;
  protected readonly say = this.words.speaker(familyWords);
  protected readonly rerun = new Rerun(this.session, () => this.services.screen.redraw());
  readonly input: FamilyInput = new FamilyInput(this.session, this, this.rerun, this.services);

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

  override get marks(): Marks {
    const { ownTurn: onTurn, ownMarks } = this;
    if (this.rerun.view) return {};
    if (this.remark?.marks) return { ...this.remark.marks, onTurn };
    return { ...ownMarks, onTurn };
  }

  newGameDialog(): DialogSource {
    return setupDialog();
  }

  override get canHint(): boolean {
    return this.ownTurn;
  }

  async hint(): Promise<Hint> {
    const plan = await this.session.hint();
    if (!plan) return NO_HINT;
    // A host's script may ask at the handover; the screen must not give the hand away.
    if (this.ownTurn) this.show(hintRemark(this.view, this.narrator, plan));
    return { move: plan[0], verdict: 'unknown' };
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

  protected get ownTurn(): boolean {
    return isOwnTurn(this.view);
  }

  private get ownMarks(): Marks {
    return marksOf(this.view, this.services.preferences.values.showPlayable);
  }
}
