import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Presence } from '../../play/session.ts';
import type { Room } from './room.ts';

/** Follows what goes on around the element: whether it can be seen, and the system's preferences. */
export class Surroundings implements ReactiveController {
  prefersDark = false;
  private listeners?: AbortController;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly room: Room,
    private readonly onPageKey: (event: KeyboardEvent) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { host, room } = this;
    const { signal } = (this.listeners = new AbortController());
    let inView = true;
    const presence = (): Presence =>
      document.hidden ? 'hidden' : inView ? 'visible' : 'offscreen';
    const refresh = (): void => room.setPresence(presence());

    const observer = new IntersectionObserver((entries) => {
      inView = entries[entries.length - 1].isIntersecting;
      refresh();
    });
    observer.observe(host);
    signal.addEventListener('abort', () => observer.disconnect());
    document.addEventListener('visibilitychange', refresh, { signal });
    document.addEventListener('keydown', this.onPageKey, { signal });
    addEventListener('focus', () => room.dealer.sync(), { signal });

    const follow = (query: string, note: (matches: boolean) => void): void => {
      const list = matchMedia(query);
      const update = (): void => {
        note(list.matches);
        host.requestUpdate();
      };
      list.addEventListener('change', update, { signal });
      update();
    };
    follow('(prefers-color-scheme: dark)', (matches) => (this.prefersDark = matches));
    follow('(prefers-reduced-motion: reduce)', (matches) => (room.reducedMotion = matches));
    refresh();
  }

  hostDisconnected(): void {
    this.listeners?.abort();
    this.room.setPresence('away');
  }
}
