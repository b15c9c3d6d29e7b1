import { css, html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { lastOf } from '../../core/arrays.ts';
import type { Card } from '../../core/cards.ts';
import { isUnfinished } from '../../core/stage.ts';
import type { SavedGame } from '../../core/record.ts';
import { splitMoves } from '../../core/rules.ts';
import { dialogsWords } from './words.ts';
import type { Services } from '../feature.ts';
import { ICONS, icon } from '../icons.ts';
import { row } from './fields.ts';
import { fan } from './figures.ts';

const GAMES_AT_A_TIME = 4;

export const unfinishedStyles = css`
  .unfinished {
    display: flex;
    align-items: center;
    gap: 4px;
    --card: 34px;
  }
  .unfinished > :first-child {
    flex: 1;
    flex-wrap: wrap;
    gap: 2px 14px;
    width: auto;
    margin-right: 0;
  }
  .unfinished .row > :first-child {
    flex: 1 1 9em;
  }
`;

interface Owner {
  titleOf(record: SavedGame): string;
  resume(record: SavedGame): void;
}

/** The games of one kind that were set aside, each with its open cards. They can be removed. */
export class UnfinishedList {
  private games: SavedGame[] = [];
  private listed = GAMES_AT_A_TIME;
  private readonly removed = new Set<SavedGame>();
  private readonly topCards = new Map<SavedGame, Card[]>();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly services: Pick<Services, 'words' | 'controller' | 'preferences'>,
    game: string,
    private readonly owner: Owner,
  ) {
    const { saves, session } = services.controller;
    void saves.games(game).then((games) => {
      this.games = games.filter((one) => one.id !== session?.details.id && isUnfinished(one));
      return this.list(GAMES_AT_A_TIME);
    });
  }

  render(): TemplateResult | undefined {
    const { games, listed } = this;
    if (!this.topCards.size) return undefined;
    const say = this.services.words.speaker(dialogsWords);
    return html`<h3>${say('new.unfinished')}</h3>
      ${games.slice(0, listed).map((record) => this.renderGame(record))}
      ${games.length > listed ? row(ICONS.menu, say('new.more'), () => this.list(listed * 3)) : nothing}`;
  }

  private async list(count: number): Promise<void> {
    for (const record of this.games.slice(this.topCards.size, count)) {
      const { piles } = (await this.services.controller.preview(record)).scene;
      const onTable = piles.filter(({ place }) => place !== 'hand' && place !== 'seat');
      this.topCards.set(
        record,
        onTable.flatMap(({ cards }) => lastOf(cards)?.face ?? []),
      );
    }
    this.listed = count;
    this.host.requestUpdate();
  }

  private toggle(record: SavedGame): void {
    const restores = this.removed.delete(record);
    if (!restores) this.removed.add(record);
    this.services.controller.saves.setAside(record, restores ? record.aside : 'removed');
    this.host.requestUpdate();
  }

  /** One button removes the game and brings it back, so that the focus stays where it is. */
  private renderGame(record: SavedGame): TemplateResult {
    const { words, preferences } = this.services;
    const say = words.speaker(dialogsWords);
    const title = this.owner.titleOf(record);
    const removed = this.removed.has(record);
    const progress = {
      count: splitMoves(record.moves).length,
      date: words.instant(record.updated),
    };
    return html`<div class="unfinished">
      ${
        removed
          ? html`<p class="soft" role="status">${say('new.removed', { title })}</p>`
          : html`<button class="row" @click=${() => this.owner.resume(record)}>
              <span>${title} <small>${say('new.progress', progress)}</small></span>
              ${fan(words, preferences.values, this.topCards.get(record) ?? [])}
            </button>`
      }
      <button
        class=${removed ? 'button' : ''}
        aria-label=${removed ? nothing : say('new.remove')}
        @click=${() => this.toggle(record)}
      >
        ${removed ? words.say('undo') : icon(ICONS.close)}
      </button>
    </div>`;
  }
}
