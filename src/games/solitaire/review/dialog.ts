import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Log } from '../../../core/log.ts';
import { reviewWords } from '../../../i18n/en/review.ts';
import { wait } from '../../../play/wait.ts';
import { defineDialog } from '../../../ui/dialogs/dialog.ts';
import { ICONS, icon } from '../../../ui/icons.ts';
import { rich } from '../../../ui/rich-text.ts';
import type { DialogElement } from '../../../ui/services/dialogs.ts';
import type { Searcher } from '../../../worker/searcher.ts';
import type { Subject } from '../extras.ts';
import { TableDialog } from '../practice/table-dialog.ts';
import { isForGood, isWon, startSolitaire, type SolitaireState } from '../rules/rules.ts';
import { tell } from '../ui/narration.ts';
import { findingOf, isSettled, progressOf, startReview, type Review } from './findings.ts';
import type { reviewJobs } from './review.ts';
import { reviewStyles } from './styles.ts';
import { verdictOf } from './verdict.ts';

const PREVIOUS = 'm15 5-7 7 7 7';
const STEP_KEYS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A game's moves along a line that shows where it could be won, and the move that lost it. */
class ReviewDialog extends TableDialog {
  static override styles = [TableDialog.styles, reviewStyles];

  /** Without one, it reviews the game on the table. */
  subject?: Subject;
  private played!: Log<SolitaireState>;
  @state() private review!: Review;
  /** The game as it was played or, past the turning point, the better line. */
  @state() private log!: Log<SolitaireState>;
  @state() private better = false;
  @state() private working = true;
  /** Once the player has stepped about, a later finding no longer moves the cards. */
  private steered = false;
  private readonly work = new AbortController();
  private playing = new AbortController();

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      const moves = STEP_KEYS[event.key];
      if (!moves || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.step(moves);
    });
  }

  get parent(): DialogElement | undefined {
    return this.subject?.parent;
  }

  private get onTable(): boolean {
    return !this.subject;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { session } = this.controller;
    const { deal = 1, moves = [] } = this.subject ?? {
      deal: session?.details.deal,
      moves: session?.log.moves,
    };
    // It shows a better move, so it is help to a game that may yet be won.
    if (this.onTable && session?.status !== 'won') session?.countAid('rewinds');
    this.log = this.played = startSolitaire(deal).replay(moves).log;
    this.review = startReview(deal, this.played.moves);
    void this.search();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.work.abort();
    this.playing.abort();
  }

  private get say() {
    return this.words.speaker(reviewWords);
  }

  protected get heading(): string {
    return this.say('review.heading', { deal: this.review.deal });
  }

  private get turningPoint(): number | null {
    return isSettled(this.review) || !this.working ? findingOf(this.review).turningPoint : null;
  }

  private async search(): Promise<void> {
    const searcher: Searcher<typeof reviewJobs> = this.controller.searcher;
    while (this.working) {
      const next = await searcher.run('advanceReview', this.review, this.work.signal);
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
    this.log = log.seek(count);
    this.better = better;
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
    do this.log = this.log.redo();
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

  private renderButtons(): TemplateResult {
    const { say, log, turningPoint, working } = this;
    const stepper = (moves: number, label: string, path: string): TemplateResult =>
      html`<button class="button step" aria-label=${label} @click=${() => this.step(moves)}>
        ${icon(path)}
      </button>`;
    const way = (better: boolean): TemplateResult =>
      html`<button
        class="button"
        aria-pressed=${this.better === better && (better || log.step.count - 1 === turningPoint)}
        aria-disabled=${turningPoint === null ? 'true' : nothing}
        @click=${() => turningPoint === null || this.playOut(better)}
      >
        ${say(better ? 'review.better' : 'review.yours')}
      </button>`;
    const retries = this.onTable && turningPoint !== null;
    const last = (): void => {
      if (working) this.work.abort();
      else if (retries) this.leave(() => this.controller.session?.seek(turningPoint));
      else this.dialogs.back();
    };
    return html`<div class="buttons">
      ${stepper(-1, say('review.previous'), PREVIOUS)} ${way(false)} ${way(true)}
      ${stepper(1, say('review.next'), ICONS.next)}
      <button class="button ${working ? '' : 'main'}" @click=${last}>
        ${say(working ? 'review.stop' : retries ? 'review.retry' : 'review.done')}
      </button>
    </div>`;
  }

  protected renderBody(): TemplateResult {
    const { words, log, review, turningPoint } = this;
    const { deal } = review;
    const [lead, rest = ''] = verdictOf(words, review, this.played, this.working);
    // No move is marked as the one to blame while a later one may yet be.
    const named = !this.working || findingOf(review).certain;
    const atTurn = named && log.step.count === turningPoint;
    const marks = atTurn ? { hint: review.line[0], mistake: review.moves[turningPoint] } : {};
    const piles = this.sceneOf(deal, log.state).piles.map((pile) => this.describe(pile).label);
    return html`<div class="felt" role="img" aria-label=${piles.join('. ')}>
        ${this.renderTable(deal, log.state, marks)}
      </div>
      <div class="panel">
        <p class="says" role="status" tabindex="0">
          <b>${rich(words, lead)}</b> ${rich(words, rest)}
        </p>
        <div class="unseen" role="status">
          ${this.steered && log.canUndo ? words.spoken(tell(words, log.step)) : nothing}
        </div>
        ${this.renderLine()} ${this.renderButtons()}
      </div>`;
  }
}

export const create = defineDialog('review', ReviewDialog);
