import { lastOf } from '../../core/arrays.ts';
import { tabStopsIn } from '../../ui/tab-stops.ts';

const SCROLLING = /^(Arrow\w+|Page\w+|Home|End| )$/;

/**
 * Keeps the keys that the element uses from its host page. From outside they all seem to be pressed on
 * `<kc-game>`, so a page's shortcuts cannot tell that someone is typing, nor its focus trap that Tab
 * has further to go.
 */
export class OwnKeys {
  /** The keys that are down and were used, whose `keypress` and `keyup` stay inside too. */
  private readonly used = new Set<string>();

  constructor(
    private readonly root: ShadowRoot,
    private readonly hasDialog: () => boolean,
  ) {
    for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, this);
  }

  handleEvent(event: KeyboardEvent): void {
    const { used } = this;
    if (event.type === 'keydown') used[this.uses(event) ? 'add' : 'delete'](event.code);
    if (used.has(event.code)) event.stopPropagation();
    if (event.type === 'keyup') used.delete(event.code);
  }

  private uses(event: KeyboardEvent): boolean {
    const { key, shiftKey, defaultPrevented } = event;
    const target = event.composedPath()[0] as HTMLElement;
    if (defaultPrevented) return true;
    if (key === 'Tab') {
      const stops = tabStopsIn(this.root.host);
      // From the felt or a dialog's frame, which are no stops themselves, Tab goes to the first.
      if (!stops.includes(target)) return !shiftKey && stops.length > 0;
      return target !== (shiftKey ? stops[0] : lastOf(stops));
    }
    if (target.matches('input, select')) return true;
    if (target.matches('button, a, summary') && (key === 'Enter' || key === ' ')) return true;
    return this.hasDialog() && SCROLLING.test(key);
  }
}
