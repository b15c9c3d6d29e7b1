import { css, html, type TemplateResult } from 'lit';
import { statisticsWords } from './words.ts';
import type { Words } from '../../i18n/words.ts';
import { CHART_DAYS, type Statistics } from './statistics.ts';
import { legend } from '../../ui/dialogs/legend.ts';

export const chartStyles = css`
  .chart {
    display: grid;
    gap: 4px;
    height: 92px;
    border-bottom: 1px solid var(--soft);
  }
  .chart div {
    display: flex;
    flex-direction: column;
    justify-content: end;
    color: var(--soft);
    font-size: var(--tiny);
    text-align: center;
  }
  .chart i {
    flex: none;
  }
  .axis {
    display: flex;
    justify-content: space-between;
    white-space: nowrap;
  }
`;

/** In pixels: the chart's height, less the number above its tallest column. */
const TALLEST = 74;
const DAY = { day: 'numeric', month: 'short' } as const;

/** A column of games for each day. */
export function chart(words: Words, { days }: Statistics): TemplateResult {
  const say = words.speaker(statisticsWords);
  const short = (date: string): string => words.date(date, DAY);
  const most = Math.max(...days.map(([, { played }]) => played));
  const label = days.map(([date, { won, played, unaided }]) =>
    say('chart.day', { date: short(date), won, played, unaided }),
  );
  const block = (mark: string, games: number): TemplateResult =>
    html`<i class=${mark} .style=${`height:${(TALLEST * games) / most}px`}></i>`;
  const ends = new Set([days[0][0], days[days.length - 1][0]]);
  // A few days get wider columns, but not so wide that they stop looking like a chart.
  const width = Math.min(100, (200 * days.length) / CHART_DAYS);
  return html`<h3>${say('chart.heading')}</h3>
    <div
      role="img"
      aria-label=${label.join('. ')}
      .style=${`width:${width}%;min-width:min-content`}
    >
      <div class="chart" .style=${`grid-template-columns:repeat(${days.length},minmax(0,1fr))`}>
        ${days.map(
          ([, { played, won, unaided }]) =>
            html`<div>
              ${played}${block('rest', played - won)}${block('aided', won - unaided)}${block('won', unaided)}
            </div>`,
        )}
      </div>
      <div class="axis">${[...ends].map((date) => html`<small>${short(date)}&nbsp;</small>`)}</div>
    </div>
    ${legend((['won', 'aided', 'rest'] as const).map((mark) => [mark, say(`chart.${mark}`)]))}`;
}
