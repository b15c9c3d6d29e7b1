import type { LitElement } from 'lit';
import { RepeatGuard } from '../table/pointer.ts';
import { createChooser } from '../dialogs/chooser.ts';
import type { Panel } from '../dialogs/dialog.ts';
import type { PanelName } from '../dialogs/registry.ts';
import type { Room } from '../game/room.ts';

type Dialog = Pick<Panel, 'room' | 'uninvited'> & LitElement;

async function load(name: PanelName): Promise<Dialog> {
  if (name === 'chooser') return createChooser();
  const { PANELS } = await import('../dialogs/registry.ts');
  return (await PANELS[name]()).create();
}

/** Shows one dialog at a time, and gives the focus back afterwards. */
export class Dialogs {
  current?: Dialog;
  private opener?: Element | null;
  /** Counts requests, so that a dialog that loads slowly does not open over a later choice. */
  private requests = 0;

  constructor(
    private readonly host: LitElement,
    private readonly room: Room,
  ) {
    const clicks = new RepeatGuard();
    let shown: Dialog | undefined;
    // When half of a double click opens or closes a dialog, the other half lands on something else.
    const guard = (click: MouseEvent): void => {
      if (clicks.isRepeat(click) && shown !== this.current) {
        click.stopPropagation();
        click.preventDefault();
      }
      shown = this.current;
    };
    host.addEventListener('pointerdown', clicks.notePointer);
    host.addEventListener('click', guard, true);
  }

  /** An `uninvited` dialog takes the focus only if the game has it. */
  async open(wanted: PanelName | Panel, uninvited = false): Promise<void> {
    const request = ++this.requests;
    const panel = typeof wanted === 'string' ? await this.room.load(load(wanted)) : wanted;
    if (!panel || request !== this.requests) return;
    const first = !this.current;
    if (first) this.opener = this.host.shadowRoot?.activeElement;
    panel.room = this.room;
    panel.uninvited = uninvited && !this.host.matches(':focus-within');
    this.current = panel;
    this.host.requestUpdate();
    if (first) this.room.stage.emit('kc-dialog', { open: true });
  }

  close(): void {
    this.requests++;
    const { host, opener, current } = this;
    if (!current) return;
    const hadFocus = host.shadowRoot?.activeElement === current;
    this.current = undefined;
    host.requestUpdate();
    void host.updateComplete.then(() => {
      if (!hadFocus || this.current) return;
      const target = opener?.isConnected ? opener : host.renderRoot.querySelector('.root');
      (target as HTMLElement).focus({ preventScroll: true });
    });
    this.room.stage.emit('kc-dialog', { open: false });
  }
}
