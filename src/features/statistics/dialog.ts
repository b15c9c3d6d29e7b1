import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { dateOf } from '../../core/dates.ts';
import { statisticsWords } from './words.ts';
import { clockText } from '../../i18n/words.ts';
import { Dialog, defineDialog } from '../../ui/dialogs/dialog.ts';
import { fieldStyles, row, segments, problem } from '../../ui/dialogs/fields.ts';
import {
  loadCounted,
  type CountedGame,
  type GameDefinition,
  type Standings,
} from '../../ui/game-definition.ts';
import { ICONS } from '../../ui/icons.ts';
import { viewerDialog } from '../../ui/replay/viewer.ts';
import { inSlices } from '../../worker/slices.ts';
import { chart, chartStyles } from './chart.ts';
import { readEntries, type Entry } from './entry.ts';
import { statisticsOf, winRate, type Figures, type Statistics } from './statistics.ts';
import { tileStyles, tiles } from '../../ui/tiles.ts';
import { legendStyles } from '../../ui/dialogs/legend.ts';
import { currentGame, featuresFor } from '../../ui/feature.ts';

const DAY = { dateStyle: 'medium' } as const;

const LISTED_AT_FIRST = 10;
const LISTED_MORE = 40;
const WON_ICON = 'M7 4h10v5a5 5 0 0 1-10 0zm0 2H4q0 5 4 5.5M17 6h3q0 5-4 5.5M12 14v6m-4 0h8';
const OUTCOME_ICONS = {
  won: WON_ICON,
  aided: ICONS.hint,
  watched: ICONS.look,
  lost: ICONS.close,
};

/** The history lists only games that have one of these. */
type Ending = keyof typeof OUTCOME_ICONS;

interface Counted {
  readonly game: CountedGame;
  readonly statistics: Statistics;
  readonly people?: HTMLElement;
  /** What the game's features add. */
  readonly sections: readonly HTMLElement[];
}

class StatisticsDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    tileStyles,
    legendStyles,
    chartStyles,
    css`
      /* The dialog keeps its size while the figures arrive, and from one game to the other. */
      .dialog {
        height: 760px;
      }
      table {
        width: 100%;
        border-collapse: collapse;
        font-size: var(--small);
        text-align: center;
      }
      th,
      td {
        padding: 5px 2px;
        border-bottom: 1px solid var(--tint);
      }
      thead th {
        color: var(--soft);
        font-size: var(--tiny);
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

  private readonly say = this.speaker(statisticsWords);
  @state() private chosen!: GameDefinition;
  @state() private counted?: Counted;
  @state() private listed = LISTED_AT_FIRST;
  @state() private unplayable = false;
  /** By id, for each listed game of several players. They take a replay to find. */
  private readonly standings = new Map<string, Standings | undefined>();
  /** The row of the history that was last opened. */
  private viewed?: HTMLElement;

  protected get heading(): string {
    return this.say('stats.heading');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.chosen) this.choose(currentGame(this.services));
    this.viewed?.focus();
  }

  private choose(game: GameDefinition): void {
    this.chosen = game;
    this.counted = undefined;
    this.listed = LISTED_AT_FIRST;
    this.count(game).catch((error: unknown) =>
      this.leave(() => this.services.faults.caught(error)),
    );
  }

  private async count(chosen: GameDefinition): Promise<void> {
    const { saves, session } = this.controller;
    const game = await loadCounted(chosen);
    const onTable = session?.details;
    const inProgress = onTable?.game === game.name ? onTable : await saves.current(game.name);
    const entries = await readEntries(saves, game);
    const features = entries.length ? featuresFor(this.services, game.name) : [];
    const sections = await Promise.all(features.flatMap((one) => one.statistics?.(this) ?? []));
    const people = await game.people?.(this.services);
    if (this.chosen === chosen)
      this.counted = {
        game,
        statistics: statisticsOf(game, entries, inProgress),
        people,
        sections,
      };
  }

  private async view(game: CountedGame, { id, outcome }: Entry, place: number): Promise<void> {
    const { words } = this;
    const record = await this.controller.saves.game(game.name, id);
    const replays = record && (await inSlices(game.replays(record, words)));
    this.unplayable = !replays;
    if (!replays || !this.isConnected) return;
    this.viewed = this.renderRoot.querySelectorAll<HTMLElement>('.row')[place];
    const title = this.say(`outcome.${outcome as Ending}`);
    await this.dialogs.open(
      viewerDialog({ showing: { outcome: title, replays, record }, parent: this }),
    );
  }

  private async readStandings(game: CountedGame, id: string): Promise<void> {
    this.standings.set(id, undefined);
    const record = await this.controller.saves.game(game.name, id);
    const task = record && game.standings?.(record, this.services);
    this.standings.set(id, task && (await inSlices(task)));
    this.requestUpdate();
  }

  override updated(): void {
    if (!this.counted?.game.standings) return;
    for (const { id } of this.counted.statistics.history.slice(0, this.listed))
      if (!this.standings.has(id)) void this.readStandings(this.counted.game, id);
  }

  private renderGroups(game: CountedGame, { groups }: Statistics): TemplateResult {
    const { words, say } = this;
    const bests = game.untimed ? [] : (['best', 'fewest'] as const);
    const columns = ['played', 'won', 'unaided', ...bests] as const;
    const cells = ({ played, won, unaided, bestTime, fewestMoves }: Figures): string[] => [
      ...[played, won, unaided].map((count) => words.number(count)),
      bestTime === undefined ? '–' : clockText(bestTime),
      fewestMoves === undefined ? '–' : words.number(fewestMoves),
    ];
    return html`<h3 id="groups">${game.groupsHeading(words)}</h3>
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
                <th scope="row">${game.groupName(group, words)}</th>
                ${cells(figures)
                  .slice(0, columns.length)
                  .map((cell) => html`<td>${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>`;
  }

  private renderFigures({ game, statistics, people, sections }: Counted): TemplateResult {
    const { words, say } = this;
    const { all, uncounted } = statistics;
    const note = (name: 'abandoned' | 'uncounted', count: number): string =>
      count ? say(`stats.${name}`, { count }) : '';
    if (!all.played)
      return html`${people ?? html`<p class="soft">${say(uncounted ? 'stats.unnamed' : 'stats.none')}</p>`}`;
    return html`
      ${
        people &&
        html`${people}
          <h3>${say('stats.alone')}</h3>`
      }
      ${tiles([
        [say('stats.played'), words.number(all.played)],
        [say('stats.won'), words.number(all.won)],
        [say('stats.rate'), words.percent(winRate(all))],
        [say('stats.unaided'), words.number(all.unaided)],
        [say('stats.streak'), words.number(all.streak)],
        [say('stats.longest'), words.number(all.longestStreak)],
      ])}
      ${sections} ${chart(words, statistics)} ${this.renderGroups(game, statistics)}
      <p>
        <small>
          ${game.untimed ? nothing : say('stats.bests')} ${note('abandoned', all.abandoned)}
          ${note('uncounted', uncounted)}
        </small>
      </p>
    `;
  }

  private renderHistory(game: CountedGame, history: readonly Entry[]): TemplateResult {
    const { words, listed, say } = this;
    const line = (entry: Entry, place: number): TemplateResult => {
      const match = this.standings.get(entry.id);
      const outcome =
        entry.group === game.uncounted && match
          ? match.winners
          : say(`outcome.${entry.outcome as Ending}`);
      return row(
        OUTCOME_ICONS[entry.outcome as Ending],
        say('history.game', { outcome, deal: entry.deal }),
        () => this.view(game, entry, place).catch(this.services.faults.caught),
        say('history.note', {
          date: words.date(dateOf(entry.at), DAY),
          group: match?.score ?? game.groupName(entry.group, words),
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
    const { words, chosen, counted, say } = this;
    const { games } = this.services;
    const title = (game: GameDefinition): string => game.describe(words).title;
    return html`
      ${segments(say('stats.game'), games, chosen, title, (game) => this.choose(game))}
      ${problem(!this.controller.saves.store.working && say('stats.unread'))}
      ${counted ? this.renderFigures(counted) : html`<p class="soft">${say('stats.reading')}</p>`}
      ${counted?.statistics.history.length ? this.renderHistory(counted.game, counted.statistics.history) : nothing}
    `;
  }
}

export const statisticsDialog = defineDialog('statistics', StatisticsDialog);
