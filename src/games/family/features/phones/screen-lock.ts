/** Keeps the screen awake, where the browser allows. */
export class ScreenLock {
  private lock?: Promise<WakeLockSentinel | undefined>;

  /** A browser takes the lock back from a hidden page, so let go then, and ask again on return. */
  hold(wanted: boolean): void {
    if (wanted && 'wakeLock' in navigator)
      this.lock ??= navigator.wakeLock.request('screen').catch(() => undefined);
    if (wanted) return;
    void this.lock?.then((lock) => lock?.release());
    this.lock = undefined;
  }
}
