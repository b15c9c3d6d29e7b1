import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Presence } from '../../play/session.ts';

export interface SurroundingsListener {
  presence(presence: Presence): void;
  /** The window has got the focus, perhaps from another tab of the game. */
  focus(): void;
  reducedMotion(reduced: boolean): void;
  /** A key was pressed anywhere in the page. */
  key(event: KeyboardEvent): void;
}

/** Follows what goes on around the element: whether it can be seen, and the system's preferences. */
export class Surroundings implements ReactiveController {
  prefersDark = false;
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
    let inView = true;
    const presence = (): Presence =>
      document.hidden ? 'hidden' : inView ? 'visible' : 'offscreen';
    const refresh = (): void => listener.presence(presence());

    const observer = new IntersectionObserver((entries) => {
      inView = entries[entries.length - 1].isIntersecting;
      refresh();
    });
    observer.observe(host);
    signal.addEventListener('abort', () => observer.disconnect());
    document.addEventListener('visibilitychange', refresh, { signal });
    document.addEventListener('keydown', (event) => listener.key(event), { signal });
    addEventListener('focus', () => listener.focus(), { signal });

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

  hostDisconnected(): void {
    this.listeners?.abort();
    this.listener.presence('away');
  }
}
