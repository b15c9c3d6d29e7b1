import type { LitElement } from 'lit';
import type { MenuItem } from '../message.ts';
import { offerFocus } from '../press-guard.ts';
import type { Faults } from './faults.ts';

export interface DialogElement extends LitElement {
  /** It opened by itself, so it must not take the focus from elsewhere in the page. */
  uninvited: boolean;
  /** The dialog that it was opened from, and that going back leads to. */
  parent?: DialogElement;
  /** It fills the element, and stays in sight behind the dialogs that are opened from it. */
  readonly isScreen?: boolean;
  /** It is on top again. */
  takeFocus(): void;
}

/** A dialog, or one whose code is still loading. */
export type DialogSource = DialogElement | Promise<DialogElement>;

/** Shows one dialog at a time, and gives the focus back afterwards. */
export class Dialogs {
  current?: DialogElement;
  /** Called whenever another dialog is shown, or none. */
  readonly listeners = new Set<() => void>();
  /** Counts requests, so that a dialog that loads slowly does not open over a later choice. */
  requests = 0;
  private opener?: Element | null;

  constructor(
    private readonly host: LitElement,
    private readonly faults: Faults,
    private readonly onToggle: (open: boolean) => void,
    /** Whether the game is the whole page, so that any dialog may take the focus. */
    private readonly ownsPage: () => boolean,
  ) {}

  /** Opens a dialog that the player has not asked for, unless another is open. */
  async offer(source: DialogSource): Promise<void> {
    if (!this.current) await this.open(source, !this.ownsPage());
  }

  /** Opens a dialog in place of any other. An `uninvited` one takes the focus only if the game has it. */
  async open(source: DialogSource, uninvited = false): Promise<void> {
    const request = ++this.requests;
    const dialog = source instanceof Promise ? await source.catch(this.faults.caught) : source;
    if (request !== this.requests) return;
    // The notice that says why would be behind the dialog.
    if (!dialog) return this.close();
    const first = !this.current;
    if (first) this.opener = this.host.shadowRoot?.activeElement;
    dialog.uninvited = uninvited && !this.host.matches(':focus-within');
    const { screen } = this;
    if (!dialog.isScreen) dialog.parent ??= screen;
    this.current = dialog;
    this.host.requestUpdate();
    if (dialog === screen) void this.host.updateComplete.then(() => screen.takeFocus());
    for (const shown of this.shown) {
      shown.toggleAttribute('inert', shown !== dialog);
      // Not every browser knows `inert`.
      shown.setAttribute('aria-hidden', String(shown !== dialog));
    }
    if (first) this.onToggle(true);
    for (const listener of this.listeners) listener();
  }

  /** Opens a dialog, and resolves once it has closed or given way to another. */
  async run(dialog: DialogElement): Promise<void> {
    await this.open(dialog);
    await new Promise<void>((resolve) => {
      const check = (): void => {
        if (this.current === dialog) return;
        this.listeners.delete(check);
        resolve();
      };
      this.listeners.add(check);
      check();
    });
  }

  /** An entry, for the menu or for Home, that opens a dialog. */
  menuItem(label: string, icon: string | undefined, create: () => DialogSource): MenuItem {
    return { label, icon, opensDialog: true, run: () => this.open(create()) };
  }

  /** How many steps back lead to the table. */
  get depth(): number {
    let depth = 0;
    for (let dialog = this.current; dialog; dialog = dialog.parent) depth++;
    return depth;
  }

  /** The screen that is open, or that the open dialog lies over. */
  get screen(): DialogElement | undefined {
    let dialog = this.current;
    while (dialog?.parent) dialog = dialog.parent;
    return dialog?.isScreen ? dialog : undefined;
  }

  get shown(): DialogElement[] {
    return [...new Set([this.screen, this.current])].flatMap((dialog) => dialog ?? []);
  }

  /** Goes back to the screen under the dialog, or else to the table. */
  dismiss(): void {
    const { screen } = this;
    if (screen) void this.open(screen);
    else this.close();
  }

  back(): void {
    const parent = this.current?.parent;
    if (parent) void this.open(parent);
    else this.close();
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
      offerFocus(target);
    });
    this.onToggle(false);
    for (const listener of this.listeners) listener();
  }
}
