import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { GAMES, type GameName } from '../../core/record.ts';
import { Narrator } from '../../games/family/ui/narrator.ts';
import { ICONS } from '../../ui/icons.ts';
import { fieldStyles, row, segments } from '../../ui/dialogs/fields.ts';
import { Panel, definePanel } from '../../ui/dialogs/dialog.ts';
import { clockText } from '../../i18n/words.ts';
import { dateOf, dateWriter } from '../../core/dates.ts';
import type { Entry } from './entry.ts';
import { readLedger } from './ledger.ts';
import { finishedMatch, gently } from './playthrough.ts';
import { statisticsOf, winRate, type Figures, type Statistics } from './statistics.ts';
import { chart, chartStyles } from './chart.ts';
import { countText, problem, tileStyles, tiles } from '../../ui/dialogs/tiles.ts';
import { groupName, recordWords } from './words.ts';

const statisticsWords = {
  'stats.heading': 'Statistics',
  'stats.game': 'Game',
  'stats.reading': 'Counting…',
  'stats.none': 'Finish a game, and your figures will appear here.',
  'stats.unread': 'The saved games could not all be read, so some may be missing here.',
  'stats.played': 'Played',
  'stats.won': 'Won',
  'stats.rate': 'Win rate',
  'stats.unaided': 'Unaided',
  'stats.streak': 'Streak',
  'stats.longest': 'Longest',
  'stats.by.solitaire': 'By grade',
  'stats.by.family': 'By the strongest bot at the table',
  'stats.best': 'Best time',
  'stats.fewest': 'Fewest moves',
  'stats.bests': 'Best time and fewest moves are of unaided wins.',
  'stats.abandoned':
    '{shown} {count|game|games} left unfinished {count|counts|count} as played; New leads back to {count|it|them}.',
  'stats.uncounted':
    '{shown} {count|game|games} at a shared table {count|is|are} in the history only.',
  'history.heading': 'History',
  'history.game': '{outcome} · Deal {deal}',
  'history.winners': '{names} won',
  'history.note': '{date} · {group} · {count} {count|move|moves} in\u00a0{time}',
  'history.more': 'Show more',
  'history.unplayable': 'That game’s moves are damaged, so it cannot be shown.',
};

const dateText = dateWriter({ dateStyle: 'medium' });

const LISTED_AT_FIRST = 10;
const LISTED_MORE = 40;
const WON_ICON = 'M7 4h10v5a5 5 0 0 1-10 0zm0 2H4q0 5 4 5.5M17 6h3q0 5-4 5.5M12 14v6m-4 0h8';
const OUTCOME_ICONS = {
  won: WON_ICON,
  aided: ICONS.hint,
  watched: ICONS.look,
  lost: ICONS.close,
  open: ICONS.undo,
};

interface Counted {
  readonly statistics: Statistics;
  /** The finished games, latest first. */
  readonly history: readonly Entry[];
}

class StatisticsPanel extends Panel {
  static override styles = [
    Panel.styles,
    fieldStyles,
    tileStyles,
    chartStyles,
    css`
      /* The dialog keeps its size while the figures arrive, and from one game to the other. */
      .dialog {
        height: 760px;
      }
      table {
        width: 100%;
        border-collapse: collapse;
        font-size: 14px;
        text-align: center;
      }
      th,
      td {
        padding: 5px 3px;
        border-bottom: 1px solid var(--tint);
      }
      thead th {
        color: var(--soft);
        font-size: 12px;
        font-weight: 400;
        line-height: 1.2;
        vertical-align: bottom;
      }
      tbody th {
        padding-left: 0;
        text-align: start;
      }
    `,
  ];

  @state() private game?: GameName;
  @state() private counted?: Counted;
  @state() private listed = LISTED_AT_FIRST;
  @state() private unplayable = false;
  /** By id, who won each listed match and by what score. That takes a replay. */
  private readonly results = new Map<string, { winners: string; score: string } | undefined>();
  /** The row of the history that was last opened. */
  private viewed?: HTMLElement;

  protected get heading(): string {
    return this.room.speaker(statisticsWords)('stats.heading');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.game) void this.count(this.room.presenter?.session.facts.game ?? 'solitaire');
    this.viewed?.focus();
  }

  private async count(game: GameName): Promise<void> {
    const { saves, presenter } = this.room;
    this.game = game;
    this.counted = undefined;
    this.listed = LISTED_AT_FIRST;
    const onTable = presenter?.session.facts;
    const inProgress = onTable?.game === game ? onTable : await saves.current(game);
    for await (const entries of readLedger(saves, game)) {
      if (this.game !== game) return;
      const history = entries.filter(({ outcome }) => outcome !== 'open').reverse();
      this.counted = { statistics: statisticsOf(game, entries, inProgress?.id), history };
      // The figures are painted before the full reading starts.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
  }

  private async view(game: GameName, { id, outcome }: Entry, place: number): Promise<void> {
    const { room } = this;
    const [module, record] = await Promise.all([
      room.load(import('../../ui/replay/viewer.ts')),
      room.saves.game(game, id),
    ]);
    if (!module) return;
    const reels = record && (await module.reelsOf(room, record));
    this.unplayable = !reels;
    if (!reels || !this.isConnected) return;
    this.viewed = this.renderRoot.querySelectorAll<HTMLElement>('.row')[place];
    const title = room.speaker(recordWords)(`outcome.${outcome}`);
    await room.stage.open(module.viewer({ outcome: title, reels, opener: this }));
  }

  private async readMatch(id: string): Promise<void> {
    const { room, results } = this;
    results.set(id, undefined);
    const record = await room.saves.game('family', id);
    const match = record?.game === 'family' && (await gently(finishedMatch(record)));
    if (!match) return;
    const narrator = new Narrator(room, record.table.seats);
    const names = match.winners.map((seat) => narrator.name(seat)).join(', ');
    const seats = match.totals.map(
      (total, seat) => narrator.name(seat) + (record.table.target ? `\u00a0${total}` : ''),
    );
    results.set(id, {
      winners: room.speaker(statisticsWords)('history.winners', { names }),
      score: seats.join(', '),
    });
    this.requestUpdate();
  }

  override updated(): void {
    if (this.game !== 'family') return;
    for (const { id } of this.counted?.history.slice(0, this.listed) ?? [])
      if (!this.results.has(id)) void this.readMatch(id);
  }

  private renderGroups(game: GameName, { groups }: Statistics): TemplateResult {
    const say = this.room.speaker(statisticsWords);
    const columns = ['played', 'won', 'unaided', 'best', 'fewest'] as const;
    const cells = ({ played, won, unaided, bestTime, fewestMoves }: Figures): string[] => [
      ...[played, won, unaided].map(countText),
      bestTime === undefined ? '–' : clockText(bestTime),
      fewestMoves === undefined ? '–' : countText(fewestMoves),
    ];
    return html`<h3 id="groups">${say(`stats.by.${game}`)}</h3>
      <table aria-labelledby="groups">
        <thead>
          <tr>
            <td></td>
            ${columns.map((column) => html`<th scope="col">${say(`stats.${column}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${groups.map(
            ([group, figures]) =>
              html`<tr>
                <th scope="row">${groupName(this.room, game, group)}</th>
                ${cells(figures).map((cell) => html`<td>${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>`;
  }

  private renderFigures(game: GameName, statistics: Statistics): TemplateResult {
    const say = this.room.speaker(statisticsWords);
    const { all, uncounted } = statistics;
    const note = (name: 'abandoned' | 'uncounted', count: number): string =>
      count ? say(`stats.${name}`, { count, shown: countText(count) }) : '';
    if (!all.played)
      return html`<p class="soft">${note('uncounted', uncounted) || say('stats.none')}</p>`;
    return html`
      ${tiles(3, [
        [say('stats.played'), countText(all.played)],
        [say('stats.won'), countText(all.won)],
        [say('stats.rate'), `${winRate(all)}%`],
        [say('stats.unaided'), countText(all.unaided)],
        [say('stats.streak'), countText(all.streak)],
        [say('stats.longest'), countText(all.longestStreak)],
      ])}
      ${chart(this.room, statistics)} ${this.renderGroups(game, statistics)}
      <p>
        <small>
          ${say('stats.bests')} ${note('abandoned', all.abandoned)} ${note('uncounted', uncounted)}
        </small>
      </p>
    `;
  }

  private renderHistory(game: GameName, history: readonly Entry[]): TemplateResult {
    const { room, listed } = this;
    const say = room.speaker({ ...recordWords, ...statisticsWords });
    const line = (entry: Entry, place: number): TemplateResult => {
      const match = this.results.get(entry.id);
      const outcome =
        entry.group === 'other' && match ? match.winners : say(`outcome.${entry.outcome}`);
      return row(
        OUTCOME_ICONS[entry.outcome],
        say('history.game', { outcome, deal: entry.deal }),
        () => this.view(game, entry, place),
        say('history.note', {
          date: dateText(dateOf(entry.at)),
          group: match?.score ?? groupName(room, game, entry.group),
          count: entry.moves,
          time: clockText(entry.elapsed),
        }),
      );
    };
    const more = async (): Promise<void> => {
      this.listed += LISTED_MORE;
      await this.updateComplete;
      this.renderRoot.querySelectorAll<HTMLElement>('.row')[listed].focus();
    };
    return html`<h3>${say('history.heading')}</h3>
      ${history.slice(0, listed).map(line)}
      ${history.length > listed ? row(ICONS.menu, say('history.more'), more) : nothing}
      <div class="pinned" ?hidden=${!this.unplayable}>
        ${problem(this.unplayable && say('history.unplayable'))}
      </div>`;
  }

  protected renderBody(): TemplateResult {
    const { room, game = 'solitaire', counted } = this;
    const say = room.speaker(statisticsWords);
    const choose = (chosen: GameName): void => void this.count(chosen);
    return html`
      ${segments(say('stats.game'), GAMES, game, (name) => room.say(name), choose)}
      ${problem(!room.saves.store.working && say('stats.unread'))}
      ${counted ? this.renderFigures(game, counted.statistics) : html`<p class="soft">${say('stats.reading')}</p>`}
      ${counted?.history.length ? this.renderHistory(game, counted.history) : nothing}
    `;
  }
}

export const create = definePanel('statistics', StatisticsPanel);
