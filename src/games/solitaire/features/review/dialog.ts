import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Log } from '../../../../core/log.ts';
import { reviewWords } from './words.ts';
import { wait } from '../../../../play/wait.ts';
import { defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { ICONS } from '../../../../ui/icons.ts';
import type { PlayedGame } from '../../../../ui/result-additions.ts';
import type { Marks } from '../../../../ui/table/marks.ts';
import type { Searcher } from '../../../../worker/searcher.ts';
import { TableDialog } from '../../../../ui/dialogs/table-dialog.ts';
import type { SolitaireSettings } from '../../play/settings.ts';
import { newRecord } from '../../rules/record.ts';
import { isForGood, isWon, type SolitaireState } from '../../rules/rules.ts';
import { ReviewPresenter, ReviewSession } from './presenter.ts';
import { findingOf, isSettled, progressOf, startReview, type Review } from './findings.ts';
import type { reviewJobs } from './jobs.ts';
import { reviewStyles } from './styles.ts';
import { verdictOf } from './verdict.ts';
import { buttons, type Button } from '../../../../ui/buttons.ts';

const STEP_KEYS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A game's moves along a line that shows where it could be won, and the move that lost it. */
class ReviewDialog extends TableDialog<ReviewPresenter, SolitaireSettings> {
  static override styles = [TableDialog.styles, reviewStyles];

  private readonly say = this.speaker(reviewWords);
  subject!: PlayedGame;
  private played!: Log<SolitaireState>;
  @state() private review!: Review;
  /** Whether the table shows the better line, and not the game as it was played. */
  @state() private better = false;
  @state() private working = true;
  /** Once the player has stepped about, a later finding no longer moves the cards. */
  private steered = false;
  private work = new AbortController();
  private playing = new AbortController();

  private get onTable(): boolean {
    return !this.subject.parent;
  }

  private get log(): Log<SolitaireState> {
    return this.presenter.session.log;
  }

  protected begin(): ReviewPresenter {
    const { deal, moves } = this.subject;
    const onTable = this.onTable ? this.controller.session : undefined;
    // It shows a better move, so it is help to a game that may yet be won.
    if (onTable?.status !== 'won') onTable?.countAid('rewinds');
    const record = { ...newRecord(deal), moves: moves.join(' ') };
    const session = new ReviewSession(record, this.sessionServices);
    this.played = session.log;
    this.review = startReview(deal, session.log.moves);
    return new ReviewPresenter(session, this.presenterServices, {
      step: (count) => this.step(count),
      marks: () => this.marks,
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.search((this.work = new AbortController()).signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.work.abort();
    this.playing.abort();
  }

  protected override handleKey(event: KeyboardEvent): boolean {
    const moves = STEP_KEYS[event.key];
    const onPile = event.composedPath().includes(this.board.table as EventTarget);
    if (!moves || onPile || event.altKey || event.ctrlKey || event.metaKey)
      return super.handleKey(event);
    this.step(moves);
    return true;
  }

  protected get heading(): string {
    return this.say('review.heading', { deal: this.review.deal });
  }

  private get turningPoint(): number | null {
    return isSettled(this.review) || !this.working ? findingOf(this.review).turningPoint : null;
  }

  private async search(signal: AbortSignal): Promise<void> {
    const searcher: Searcher<typeof reviewJobs> = this.controller.searcher;
    while (this.working) {
      const next = await searcher.run('advanceReview', this.review, signal);
      // It goes on when the player comes back from a look at the cards.
      if (!this.isConnected) return;
      const { lastWon } = this.review;
      this.review = next ?? this.review;
      this.working = next?.done === false;
      const { turningPoint } = this;
      const outdated = this.better && lastWon !== this.review.lastWon;
      if (turningPoint !== null && (!this.steered || outdated))
        this.show(this.played, turningPoint);
    }
  }

  private show(log: Log<SolitaireState>, count: number, better = false): void {
    this.playing.abort();
    this.better = better;
    this.presenter.session.show(log.seek(count));
  }

  private seek(count: number): void {
    this.steered = true;
    this.show(this.played, count);
  }

  private step(moves: number): void {
    const count = this.log.step.count + moves;
    if (this.better && count > this.review.lastWon) this.show(this.log, count, true);
    else this.seek(count);
  }

  /** Goes back to the turning point, and plays on as far as the first move that cannot be taken back. */
  private async playOut(better: boolean): Promise<void> {
    const { lastWon, line } = this.review;
    const atTurn = this.log.step.count === lastWon;
    this.steered = true;
    this.show(better ? this.played.seek(lastWon).replay(line).log : this.played, lastWon, better);
    const { signal } = (this.playing = new AbortController());
    const pause = this.preferences.pace('watch');
    if (!atTurn && !(await wait(pause, signal))) return;
    do this.presenter.session.show(this.log.redo());
    while (!isForGood(this.log.step.move) && (await wait(pause, signal)));
  }

  private renderLine(): TemplateResult {
    const { say, better, working } = this;
    const { moves, lastWon, firstLost } = this.review;
    const { count } = this.log.step;
    const standing = count <= lastWon ? 'won' : count < firstLost ? 'unknown' : 'lost';
    const stage = better ? 'better' : isWon(this.log.state) ? 'home' : standing;
    const where = say(`review.at.${stage}`, { count, length: moves.length });
    const stretches = {
      won: lastWon + 1,
      unknown: firstLost - lastWon - 1,
      lost: moves.length + 1 - firstLost,
    };
    const progress = html`<progress
      aria-label=${say('review.progress')}
      value=${progressOf(this.review)}
    ></progress>`;
    return html`<div class="where"><span>${where}</span> ${working ? progress : nothing}</div>
      <div class="line">
        ${Object.entries(stretches).map(
          ([name, length]) => html`<i class=${name} .style=${`flex:${length}`}></i>`,
        )}
        <input
          type="range"
          max=${moves.length}
          aria-label=${this.words.say('moves')}
          aria-valuetext=${where}
          .value=${live(String(better ? lastWon : count))}
          @input=${(event: Event) => this.seek((event.target as HTMLInputElement).valueAsNumber)}
        />
      </div>`;
  }

  private renderControls(): TemplateResult {
    const { say, log, turningPoint, working } = this;
    const way = (better: boolean): Button => ({
      label: say(better ? 'review.better' : 'review.yours'),
      pressed: this.better === better && (better || log.step.count - 1 === turningPoint),
      disabled: turningPoint === null,
      run: () => this.playOut(better),
    });
    const retries = this.onTable && turningPoint !== null;
    const last = (): void => {
      if (working) this.work.abort();
      else if (retries) this.leave(() => this.controller.session?.seek(turningPoint));
      else this.dialogs.back();
    };
    const label = say(working ? 'review.stop' : retries ? 'review.retry' : 'review.done');
    return buttons(
      { label: say('review.previous'), icon: ICONS.previous, run: () => this.step(-1) },
      way(false),
      way(true),
      { label: say('review.next'), icon: ICONS.next, run: () => this.step(1) },
      { label, main: !working, run: last },
    );
  }

  /** No move is marked as the one to blame while a later one may yet be. */
  private get marks(): Marks {
    const { review, turningPoint } = this;
    const named = !this.working || findingOf(review).certain;
    return named && this.log.step.count === turningPoint
      ? { hint: review.line[0], mistake: review.moves[turningPoint] }
      : {};
  }

  protected renderPanel(): TemplateResult {
    const [lead, rest] = verdictOf(this.words, this.review, this.played, this.working);
    return html`<div role="status">${this.renderWords(lead, rest)}</div>
      ${this.renderLine()} ${this.renderControls()}`;
  }
}

export const reviewDialog = defineDialog('review', ReviewDialog);
