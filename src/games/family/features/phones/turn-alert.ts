/** Tells a player whose page is out of sight that it is their turn, by its title and the app's badge. */
export class TurnAlert {
  private title?: string;

  constructor(private readonly ownsPage: boolean) {}

  /** With no text, the alert ends. */
  show(text?: string): void {
    if (!this.ownsPage || (text === undefined) === (this.title === undefined)) return;
    const badge = navigator as Partial<Pick<Navigator, 'setAppBadge' | 'clearAppBadge'>>;
    const before = this.title ?? document.title;
    this.title = text === undefined ? undefined : before;
    document.title = text === undefined ? before : `${text} · ${before}`;
    (text === undefined ? badge.clearAppBadge?.() : badge.setAppBadge?.(1))?.catch(() => undefined);
  }
}
