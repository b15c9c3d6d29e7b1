import type { LitElement, ReactiveController } from 'lit';
import { windowOf } from '../../ui/table/element.ts';

/**
 * A page's focus trap finds only what is focusable in the page's own tree, so the element needs a
 * `tabindex`. That waits until a trap may look, since a framework that hydrates the page objects to
 * markup that it did not write.
 */
export class FocusTraps implements ReactiveController {
  private listening?: AbortController;

  constructor(private readonly host: LitElement) {}

  hostConnected(): void {
    const { host } = this;
    const { signal } = (this.listening = new AbortController());
    const show = (): void => void (host.hasAttribute('tabindex') || (host.tabIndex = 0));
    if (host.closest('dialog, [role=dialog], [aria-modal]')) show();
    windowOf(host).addEventListener('keydown', ({ key }) => key === 'Tab' && show(), {
      signal,
      capture: true,
    });
  }

  hostDisconnected(): void {
    this.listening?.abort();
  }
}
