import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { dialogsWords } from '../../i18n/en/dialogs.ts';
import { controllerContext, gamesContext, menuItemsContext } from '../contexts.ts';
import { presenterContext, type Controller } from '../contexts.ts';
import type { GameDefinition } from '../game-definition.ts';
import { ICONS } from '../icons.ts';
import type { MenuItem } from '../message.ts';
import type { Presenter } from '../presenter.ts';
import { chooseGame } from './choose-game.ts';
import { Dialog, defineDialog } from './dialog.ts';
import { fieldStyles, row } from './fields.ts';

const MENU_ICONS = {
  swap: 'm16 3 4 4-4 4M20 7H5m3 6-4 4 4 4m-4-4h15',
  settings: 'M4 7h9m4 0h3m-5-2a2 2 0 1 0 .01 0M4 17h3m4 0h9M9 15a2 2 0 1 0 .01 0',
  more: 'm9 6 6 6-6 6',
};

class MenuDialog extends Dialog {
  static override styles = [Dialog.styles, fieldStyles];

  @consume({ context: gamesContext }) private games!: readonly GameDefinition[];
  @consume({ context: controllerContext }) private controller!: Controller;
  @consume({ context: presenterContext, subscribe: true }) private presenter?: Presenter;
  @consume({ context: menuItemsContext, subscribe: true }) private items!: readonly MenuItem[];

  protected get heading(): string {
    return this.words.say('title');
  }

  private renderItem(item: MenuItem): TemplateResult {
    const run = (): unknown => (item.opensDialog ? item.run() : this.leave(() => item.run()));
    return row(item.icon ?? MENU_ICONS.more, item.label, run, item.note);
  }

  protected renderBody(): TemplateResult {
    const { words, controller, dialogs, presenter } = this;
    const { items } = this;
    const otherGames = this.games
      .filter(({ name }) => name !== controller.session?.details.game)
      .map((game) => ({
        icon: MENU_ICONS.swap,
        label: game.describe(words).invitation,
        run: () => chooseGame(game.name, controller, dialogs),
      }));
    const settings = words.speaker(dialogsWords)('menu.settings');
    return html`
      ${controller.saves.store.working ? nothing : html`<p class="problem">${words.say('error.storage')}</p>`}
      ${[...otherGames, ...(presenter?.menu ?? [])].map((item) => this.renderItem(item))}
      ${items.length ? html`<hr />` : nothing} ${items.map((item) => this.renderItem(item))}
      <hr />
      ${row(MENU_ICONS.settings, settings, () => dialogs.open(import('./settings.ts')))}
      ${row(ICONS.help, words.say('help'), () => dialogs.open(import('./help.ts')))}
    `;
  }
}

export const create = defineDialog('menu', MenuDialog);
