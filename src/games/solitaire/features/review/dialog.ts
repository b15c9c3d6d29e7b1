import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { itemAt } from '../../../../core/arrays.ts';
import type { Log } from '../../../../core/log.ts';
import { wait } from '../../../../play/wait.ts';
import { button, buttons } from '../../../../ui/buttons.ts';
import { defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { TableDialog } from '../../../../ui/dialogs/table-dialog.ts';
import { lessonOn } from '../../../../ui/feature.ts';
import { ICONS } from '../../../../ui/icons.ts';
import type { PlayedGame } from '../../../../ui/result-additions.ts';
import { rich } from '../../../../ui/rich-text.ts';
import type { Marks } from '../../../../ui/table/marks.ts';
import type { SolitaireSettings } from '../../play/settings.ts';
import type { Habit } from '../../rules/habits.ts';
import { isSolitaire, newRecord } from '../../rules/record.ts';
import type { SolitaireState } from '../../rules/rules.ts';
import { firstTurnOf } from '../../rules/turns.ts';
import { SolitairePresenter } from '../../ui/presenter.ts';
import { chanceText } from '../../ui/wording.ts';
import { totalsOf, type Findings } from './findings.ts';
import { graph } from './graph.ts';
import { noteJudged } from './judge-stored.ts';
import { ReviewPresenter, ReviewSession } from './presenter.ts';
import { progressOf, type ProgressSettings } from './progress.ts';
import { reviewStyles } from './styles.ts';
import { tryDialog } from './try-dialog.ts';
import { verdictOf } from './verdict.ts';
import { habitSentence } from './wording.ts';
import { reviewWords } from './words.ts';
import { ReviewWork, type Stop } from './work.ts';

const STEP_KEYS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
/** Of a winning line with no turn of the stock in it. The rest can be stepped through. */
const MOST_MOVES_SHOWN = 12;

/** A game's moves under a graph of the chance to win, and its worst mistakes one by one. */
class ReviewDialog extends TableDialog<ReviewPresenter, SolitaireSettings & ProgressSettings> {
  static override styles = [TableDialog.styles, reviewStyles];

  private readonly say = this.speaker(reviewWords);
  subject!: PlayedGame;
  private played!: Log<SolitaireState>;
  private work!: ReviewWork;
  /** Which of the stops is being talked about. */
  @state() private place = 0;
  /** Whether the table shows that stop's better moves, and not the game as it was played. */
  @state() private better = false;
  /** Once the cards are where the player or a stop has put them, a new finding leaves them there. */
  private steered = false;
  private noted = false;
  private playing = new AbortController();

  private get log(): Log<SolitaireState> {
    return this.presenter.session.log;
  }

  private get stop(): Stop | undefined {
    return itemAt(this.work.stops, this.place);
  }

  protected get heading(): string {
    return this.say('review.heading', { deal: this.subject.deal });
  }

  protected begin(): ReviewPresenter {
    const { deal, moves } = this.subject;
    const record = { ...newRecord(deal), moves: moves.join(' ') };
    const session = new ReviewSession(record, this.sessionServices);
    this.played = session.log;
    const game = { deal, moves: session.log.moves };
    this.work = new ReviewWork(game, this.controller.searcher, () => this.found());
    return new ReviewPresenter(session, this.presenterServices, {
      step: (count) => this.step(count),
      marks: () => this.marks,
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.work.run().catch(this.services.faults.caught);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.work.pause();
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

  private found(): void {
    const { work, services } = this;
    const record = this.controller.session?.record;
    if (this.stop && !this.steered) this.goTo(0);
    this.requestUpdate();
    if (!work.findings || !work.judged || this.noted) return;
    this.noted = true;
    // This saves judging the game on the table a second time.
    if (isSolitaire(record) && record.deal === this.subject.deal)
      noteJudged(services, record, work.findings).then(this.board.redraw, services.faults.caught);
  }

  private show(log: Log<SolitaireState>, count: number, better = false): void {
    this.playing.abort();
    this.steered = true;
    this.better = better;
    this.presenter.session.show(log.seek(count));
  }

  private goTo(place: number): void {
    this.place = place;
    this.show(this.played, this.work.stops[place].index);
  }

  private step(moves: number): void {
    const count = this.log.step.count + moves;
    const better = this.better && count > (this.stop?.index ?? Infinity);
    this.show(better ? this.log : this.played, count, better);
  }

  /** Plays the better moves, and stops short of turning a card that was not known then. */
  private async showBetter({ index, better }: Stop): Promise<void> {
    const wasThere = this.log.step.count === index;
    this.show(this.played.seek(index).replay(better).log, index, true);
    const { signal } = (this.playing = new AbortController());
    const pause = this.preferences.pace('watch');
    const length = Math.min(MOST_MOVES_SHOWN, Math.max(1, firstTurnOf(better).length - 1));
    for (let shown = 0; shown < length; shown++) {
      if ((shown || !wasThere) && !(await wait(pause, signal))) return;
      this.presenter.session.show(this.log.redo());
    }
  }

  /** The game on the table goes back to the stop, unless it is won. Any other is left as it is. */
  private tryBetter({ index, better, wins }: Stop): void {
    const { deal, moves, parent } = this.subject;
    const { presenter } = this.services;
    const suggestion = { played: moves[index], line: better, wins };
    if (!parent && presenter instanceof SolitairePresenter && presenter.session.status !== 'won') {
      return this.leave(() => {
        presenter.session.seek(index);
        presenter.suggest(suggestion);
      });
    }
    const position = { deal, moves: moves.slice(0, index) };
    void this.dialogs.open(tryDialog({ position, suggestion, parent: this }));
  }

  private get marks(): Marks {
    const { stop, log, subject } = this;
    return stop && log.step.count === stop.index
      ? { hint: stop.better[0], mistake: subject.moves[stop.index] }
      : {};
  }

  private renderTotals(findings: Findings): string {
    const signed = (share: number): string =>
      share.toLocaleString(this.words.locale, { style: 'percent', signDisplay: 'exceptZero' });
    const { luck, choices } = totalsOf(findings);
    return this.say('review.totals', { luck: signed(luck), choices: signed(choices) });
  }

  private renderGraph(): TemplateResult {
    const { say, words, work, stop } = this;
    const { findings } = work;
    const length = this.played.step.count;
    const { count } = this.log.step;
    const better = this.better && count !== stop?.index;
    const cursor = better && stop ? stop.index : count;
    const chance = findings ? chanceText(words, findings.chances[cursor]) : '…';
    const where = say(better ? 'review.at.better' : 'review.at', { count, length, chance });
    const marks = { cursor, chosenIndex: stop?.index, lastChance: work.turningPoint };
    const progress = html`<progress
      aria-label=${say('review.progress')}
      value=${work.progress}
    ></progress>`;
    const seek = (event: Event): void =>
      this.show(this.played, (event.target as HTMLInputElement).valueAsNumber);
    return html`<div class="caption">
        <span>${where}</span>
        ${work.judging ? progress : findings && html`<span>${this.renderTotals(findings)}</span>`}
      </div>
      <div class="stepper">
        ${button({ label: say('review.previous'), icon: ICONS.undo, run: () => this.step(-1) })}
        <div class="graph">
          ${findings ? graph(findings, marks) : nothing}
          <input
            type="range"
            max=${length}
            aria-label=${words.say('moves')}
            aria-valuetext=${where}
            .value=${live(String(cursor))}
            @input=${seek}
          />
        </div>
        ${button({ label: say('review.next'), icon: ICONS.redo, run: () => this.step(1) })}
      </div>`;
  }

  private renderHabit(habit: Habit): TemplateResult {
    const lesson = lessonOn(this.services, habit, this);
    const progress = progressOf(this.preferences.values.judgedGames);
    const link =
      lesson &&
      html`<button @click=${lesson.run}>
        ${this.say('progress.lesson', { title: lesson.label })}
      </button>`;
    return html`<small>${habitSentence(this.words, habit, progress)} ${link}</small>`;
  }

  private renderControls(): TemplateResult {
    const { say, work, stop, place } = this;
    const go = (label: string, icon: string, to: number) => ({
      ...{ label, icon },
      disabled: to < 0 || to >= work.stops.length,
      run: () => this.goTo(to),
    });
    const done = { label: say('review.done'), main: true, run: () => this.dialogs.back() };
    const tryIt = stop && { label: say('review.try'), main: true, run: () => this.tryBetter(stop) };
    return buttons(
      go(say('review.previousStop'), ICONS.previous, place - 1),
      { label: say('review.show'), disabled: !stop, run: () => stop && this.showBetter(stop) },
      work.judging ? { label: say('review.stop'), run: () => work.stop() } : (tryIt ?? done),
      go(say('review.nextStop'), ICONS.next, place + 1),
    );
  }

  protected renderPanel(): TemplateResult {
    const { words, stop } = this;
    const [lead, rest] = verdictOf(words, this.work, this.played, stop);
    return html`${this.renderGraph()}
      <div role="status">
        <p class="says" tabindex="0" data-first>
          <b>${lead}</b> ${rich(words, rest)}
          ${stop?.mistake ? this.renderHabit(stop.mistake.habit) : nothing}
        </p>
      </div>
      ${this.renderControls()}`;
  }
}

export const reviewDialog = defineDialog('review', ReviewDialog);
