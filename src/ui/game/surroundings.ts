import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { LANGUAGE_ADDED } from '../../i18n/languages.ts';
import type { Presence } from '../../play/session.ts';
import { windowOf } from '../table/element.ts';
import type { Size } from '../table/geometry.ts';
import { isLight } from './light-felt.ts';

export interface SurroundingsListener {
  presence(presence: Presence): void;
  /** The window has got the focus, perhaps from another tab of the game. */
  focus(): void;
  reducedMotion(reduced: boolean): void;
  /** A key was pressed anywhere in the page. */
  key(event: KeyboardEvent): void;
}

/** Follows what goes on around the element: whether it can be seen, its size, and the system's preferences. */
export class Surroundings implements ReactiveController {
  prefersDark = false;
  size: Size = { width: 390, height: 640 };
  /** The browser's own size of text, in pixels. */
  fontSize = 16;
  /** Whether the host page has made the felt too light for white text. */
  lightFelt = false;
  private feltColour = 'rgb(0, 0, 0)';
  private readonly resizes = new ResizeObserver(() => this.measure());
  private measured?: readonly [frame: Element, ruler: Element];
  private listeners?: AbortController;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly listener: SurroundingsListener,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { host, listener } = this;
    const { signal } = (this.listeners = new AbortController());
    const view = windowOf(host);
    const { document } = view;
    let inView = true;
    const presence = (): Presence =>
      document.hidden ? 'hidden' : inView ? 'visible' : 'offscreen';
    const refresh = (): void => {
      listener.presence(presence());
      host.requestUpdate();
    };

    const observer = new view.IntersectionObserver((entries) => {
      inView = entries[entries.length - 1].isIntersecting;
      refresh();
    });
    observer.observe(host);
    signal.addEventListener('abort', () => observer.disconnect());
    document.addEventListener('visibilitychange', refresh, { signal });
    document.addEventListener('keydown', (event) => listener.key(event), { signal });
    addEventListener(LANGUAGE_ADDED, refresh, { signal });
    view.addEventListener('focus', () => listener.focus(), { signal });

    const watch = (query: string, note: (matches: boolean) => void): void => {
      const list = matchMedia(query);
      const update = (): void => {
        note(list.matches);
        host.requestUpdate();
      };
      list.addEventListener('change', update, { signal });
      update();
    };
    watch('(prefers-color-scheme: dark)', (matches) => (this.prefersDark = matches));
    watch('(prefers-reduced-motion: reduce)', (matches) => listener.reducedMotion(matches));
    refresh();
  }

  hostUpdated(): void {
    const [frame, ruler] = this.host.shadowRoot?.querySelectorAll('.frame, .ruler') ?? [];
    if (this.measured || !this.host.isConnected) return;
    this.measured = [frame, ruler];
    for (const element of this.measured) this.resizes.observe(element);
    ruler.addEventListener('transitionend', () => this.measure(), {
      signal: this.listeners?.signal,
    });
  }

  /** A hidden element keeps its last size. */
  private measure(): void {
    const [frame, ruler] = this.measured ?? [];
    if (!frame?.clientWidth || !ruler) return;
    this.size = { width: frame.clientWidth, height: frame.clientHeight };
    this.fontSize = ruler.clientWidth;
    const { color } = getComputedStyle(ruler);
    if (color !== this.feltColour) this.lightFelt = isLight(color);
    this.feltColour = color;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.resizes.disconnect();
    this.measured = undefined;
    this.listeners?.abort();
    this.listener.presence('away');
  }
}
