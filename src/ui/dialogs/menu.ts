import { html, nothing, type TemplateResult } from 'lit';
import { dialogsWords } from './words.ts';
import { lookDialog } from './look.ts';
import { featuresFor, homeButtonOf } from '../feature.ts';
import { ICONS } from '../icons.ts';
import type { MenuItem } from '../message.ts';
import { savingNote } from '../saving.ts';
import { chooseGame } from './choose-game.ts';
import { Dialog, defineDialog } from './dialog.ts';
import { fieldStyles, row } from './fields.ts';
import { helpDialog } from './help.ts';
import { settingsDialog } from './settings.ts';

const SWAP_ICON = 'm16 3 4 4-4 4M20 7H5m3 6-4 4 4 4m-4-4h15';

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
    const look = dialogs.menuItem(words.speaker(dialogsWords)('look.heading'), ICONS.look, () =>
      lookDialog({ session: controller.session }),
    );
    const items = [
      ...(presenter?.menu ?? []),
      ...featuresFor(services, playing).flatMap((feature) => feature.menu?.(services) ?? []),
      ...(services.hidden.includes('look') ? [] : [look]),
      ...services.menuItems,
    ];
    const otherGames = games
      .filter(({ name }) => name !== playing && !homeButtonOf(services))
      .map((game) => ({
        icon: SWAP_ICON,
        label: game.describe(words).invitation,
        run: () => chooseGame(game.name, controller, dialogs),
      }));
    const saving = savingNote(services);
    return html`
      ${saving ? html`<p class="problem">${saving}</p>` : nothing}
      ${items.map((item) => this.renderItem(item))}
      <hr />
      ${otherGames.map((item) => this.renderItem(item))}
      ${row(ICONS.settings, words.say('menu.settings'), () => dialogs.open(settingsDialog()))}
      ${row(ICONS.help, words.say('help'), () => dialogs.open(helpDialog(games)))}
    `;
  }
}

export const menuDialog = defineDialog('menu', MenuDialog);
