import { html, nothing, type TemplateResult } from 'lit';
import { ICONS } from '../icons.ts';
import type { MenuItem } from '../message.ts';
import { fieldStyles, row } from './fields.ts';
import { Panel, definePanel } from './dialog.ts';

export const menuWords = {
  'menu.toSolitaire': 'Play solitaire',
  'menu.toFamily': 'Play the family game',
  'menu.settings': 'Settings',
};

const MENU_ICONS = {
  swap: 'm16 3 4 4-4 4M20 7H5m3 6-4 4 4 4m-4-4h15',
  settings: 'M4 7h9m4 0h3m-5-2a2 2 0 1 0 .01 0M4 17h3m4 0h9M9 15a2 2 0 1 0 .01 0',
  more: 'm9 6 6 6-6 6',
};

class MenuPanel extends Panel {
  static override styles = [Panel.styles, fieldStyles];

  protected get heading(): string {
    return this.room.say('title');
  }

  protected renderBody(): TemplateResult {
    const { room } = this;
    const { stage, presenter } = room;
    const say = room.speaker(menuWords);
    const other = presenter?.session.facts.game === 'family' ? 'solitaire' : 'family';
    const entries = (items: readonly MenuItem[] = []): TemplateResult[] =>
      items.map((item) => {
        const run = (): unknown => (item.opensDialog ? item.run() : this.leave(() => item.run()));
        return row(item.icon ?? MENU_ICONS.more, item.label, run, item.note);
      });
    return html`
      ${room.saves.store.working ? nothing : html`<p class="problem">${room.say('error.storage')}</p>`}
      ${row(MENU_ICONS.swap, say(other === 'family' ? 'menu.toFamily' : 'menu.toSolitaire'), () =>
        this.leave(() => room.dealer.open(other)),
      )}
      ${entries(presenter?.menu)}
      ${
        stage.menuItems().length
          ? html`<hr />
              ${entries(stage.menuItems())}`
          : nothing
      }
      <hr />
      ${row(MENU_ICONS.settings, say('menu.settings'), () => stage.open('settings'))}
      ${row(ICONS.help, room.say('help'), () => stage.open('help'))}
    `;
  }
}

export const create = definePanel('menu', MenuPanel);
