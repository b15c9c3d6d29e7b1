import { consume } from '@lit/context';
import { LitElement, html, nothing, svg, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { buttons } from '../../../../ui/buttons.ts';
import { servicesContext, type Services } from '../../../../ui/feature.ts';
import type { DialogElement } from '../../../../ui/services/dialogs.ts';
import { define } from '../../../../ui/table/element.ts';
import { judgeStored } from './judge-stored.ts';
import { inOrder, progressOf, type JudgedGame, type ProgressSettings } from './progress.ts';
import { progressSummary } from './summary.ts';
import { habitSentence } from './wording.ts';
import { Translations } from '../../../../ui/table/translations.ts';
import { reviewWords } from './words.ts';

/** The chart has a column for each of this many games, and is drawn in units of its own. */
const COLUMNS = 20;
const [COLUMN, GAP, MISTAKE, LABEL] = [16, 3, 8, 14];

/** Mistakes a game, in the Statistics dialog. While it shows, the last games are judged. */
class ProgressSection extends LitElement {
  @consume({ context: servicesContext }) private services!: Services<ProgressSettings>;
  parent?: DialogElement;
  @state() private left = 0;
  private work = new AbortController();

  constructor() {
    super();
    new Translations(this);
  }

  /** It has no shadow root, so that it looks like the rest of the dialog. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.work = new AbortController());
    judgeStored(this.services, signal, (left) => (this.left = left)).catch(
      this.services.faults.caught,
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.work.abort();
  }

  private renderChart(games: readonly JudgedGame[]): TemplateResult {
    const { words } = this.services;
    const counts = inOrder(games)
      .slice(-COLUMNS)
      .map(({ habits }) => habits.length);
    const height = LABEL + MISTAKE * Math.max(...counts) + 1;
    const list = words.list(
      counts.map((count) => words.number(count)),
      'unit',
    );
    const column = (count: number, place: number): TemplateResult => {
      const top = height - 1 - MISTAKE * count;
      return svg`<rect x=${place * COLUMN} y=${top} width=${COLUMN - GAP} height=${height - top} />
        <text x=${place * COLUMN + (COLUMN - GAP) / 2} y=${top - GAP}>${words.number(count)}</text>`;
    };
    return html`<svg
      role="img"
      aria-label=${words.speaker(reviewWords)('progress.chart', { list })}
      viewBox="0 0 ${COLUMNS * COLUMN} ${height}"
      fill="currentColor"
      font-size="11"
      text-anchor="middle"
      opacity="0.8"
    >
      ${counts.map(column)}
    </svg>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { services, left } = this;
    const { words } = services;
    const say = words.speaker(reviewWords);
    const { judgedGames } = services.preferences.values;
    const progress = progressOf(judgedGames);
    const { sentence, lesson } = progressSummary(services, this.parent) ?? {};
    if (!progress && !left) return nothing;
    const habit = progress?.habit && habitSentence(words, progress.habit, progress);
    const practise = lesson && {
      ...lesson,
      icon: undefined,
      label: say('progress.lesson', { title: lesson.label }),
    };
    return html`<h3>${say('progress.heading')}</h3>
      ${
        progress
          ? html`<p>${sentence}</p>
              ${this.renderChart(judgedGames)}`
          : nothing
      }
      <small>${left ? say('progress.judging', { count: left }) : say('progress.about')}</small>
      ${habit ? html`<p><b>${say('progress.habit')}</b><br />${habit}</p>` : nothing}
      ${practise ? buttons(practise) : nothing}`;
  }
}

define('kc-progress', ProgressSection);

export const progressSection = (parent: DialogElement): HTMLElement =>
  Object.assign(document.createElement('kc-progress'), { parent });
