import { html, nothing, type ReactiveController } from 'lit';
import { hostOf } from '../../../../relay/address.ts';
import type { Relay } from '../../../../relay/channel.ts';
import { buttons } from '../../../../ui/buttons.ts';
import { problem, row } from '../../../../ui/dialogs/fields.ts';
import type { SharingServices } from '../../../../ui/game-definition.ts';
import type { DialogElement } from '../../../../ui/services/dialogs.ts';
import { readOwnRelay } from './own-relay.ts';
import { relayDialog } from './relay-dialog.ts';
import type { Tables } from './tables.ts';
import { phonesWords } from './words.ts';

const ICON =
  'M12 12v9M8.5 8.5a5 5 0 0 0 0 7m7-7a5 5 0 0 1 0 7M5.5 5.5a9 9 0 0 0 0 13m13-13a9 9 0 0 1 0 13';

/** Set-up's lines about the relay. On a site that has one, there are none. */
export class RelaySection implements ReactiveController {
  private siteHasNone = false;
  private own?: Relay;
  private tested = false;

  constructor(
    private readonly tables: Tables,
    private readonly services: SharingServices,
    private readonly setup: DialogElement,
  ) {
    setup.addController(this);
  }

  get isBlocking(): boolean {
    return this.siteHasNone && !(this.own && this.tables.ownsPage);
  }

  /** Set-up comes back into the page when the relay's dialog closes. */
  hostConnected(): void {
    void this.look();
  }

  private async look(): Promise<void> {
    const { tables, services, setup } = this;
    this.own = await readOwnRelay(services.controller.saves);
    setup.requestUpdate();
    // If the site does not answer, opening the table says so.
    this.siteHasNone = await tables.siteRelay().then(
      (relay) => !relay,
      () => false,
    );
    setup.requestUpdate();
    await setup.updateComplete;
    setup.renderRoot.querySelector('.relay')?.scrollIntoView({ block: 'nearest' });
  }

  render(): unknown {
    const { tables, services, setup, own } = this;
    if (!this.siteHasNone) return nothing;
    const say = services.words.speaker(phonesWords);
    if (!tables.ownsPage)
      return html`<p class="relay problem" role="alert">${say('phones.no.noRelay')}</p>`;
    const onSaved = (): void => {
      this.tested = true;
      services.dialogs.back();
    };
    const edit = (): unknown =>
      services.dialogs.open(relayDialog({ tables, parent: setup, onSaved }));
    const state = own
      ? row(
          ICON,
          say(this.tested ? 'phones.relay.works' : 'phones.relay.heading'),
          edit,
          hostOf(own),
        )
      : [
          problem(say('phones.relay.none')),
          buttons({ label: say('phones.relay.add'), main: true, run: edit }),
        ];
    return html`<div class="relay">${state}</div>`;
  }
}
