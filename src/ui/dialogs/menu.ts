import { html, nothing, type TemplateResult } from 'lit';
import { dialogsWords } from './words.ts';
import { featuresFor } from '../feature.ts';
import { ICONS } from '../icons.ts';
import type { MenuItem } from '../message.ts';
import { chooseGame } from './choose-game.ts';
import { Dialog, defineDialog } from './dialog.ts';
import { fieldStyles, row } from './fields.ts';
import { helpDialog } from './help.ts';
import { settingsDialog } from './settings.ts';

const MENU_ICONS = {
  swap: 'm16 3 4 4-4 4M20 7H5m3 6-4 4 4 4m-4-4h15',
  settings: 'M4 7h9m4 0h3m-5-2a2 2 0 1 0 .01 0M4 17h3m4 0h9M9 15a2 2 0 1 0 .01 0',
};

class MenuDialog extends Dialog {
  static override styles = [Dialog.styles, fieldStyles];

  protected get heading(): string {
    return this.words.say('title');
  }

  private renderItem(item: MenuItem): TemplateResult {
    return row(item.icon ?? ICONS.next, item.label, () => this.activate(item), item.note);
  }

  protected renderBody(): TemplateResult {
    const { services } = this;
    const { words, controller, dialogs, presenter, games } = services;
    const playing = controller.session?.details.game;
    const items = [
      ...featuresFor(services, playing).flatMap((feature) => feature.menu?.(services) ?? []),
      ...services.menuItems,
    ];
    const otherGames = games
      .filter(({ name }) => name !== playing)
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
      ${row(MENU_ICONS.settings, settings, () => dialogs.open(settingsDialog()))}
      ${row(ICONS.help, words.say('help'), () => dialogs.open(helpDialog(games)))}
    `;
  }
}

export const menuDialog = defineDialog('menu', MenuDialog);
