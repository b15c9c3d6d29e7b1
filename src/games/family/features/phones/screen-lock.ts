/** Keeps the screen awake, where the browser allows. */
export class ScreenLock {
  private held?: AbortController;

  /** A browser takes the lock back from a hidden page, so let go then, and ask again on return. */
  hold(wanted: boolean): void {
    if (wanted && !this.held && globalThis.navigator?.wakeLock)
      void this.request((this.held = new AbortController()).signal);
    if (wanted) return;
    this.held?.abort();
    this.held = undefined;
  }

  /** Safari refuses a page that has not been touched yet, so the next tap asks again. */
  private async request(signal: AbortSignal): Promise<void> {
    const askAtNextTap = (): void =>
      addEventListener('pointerup', () => void this.request(signal), {
        once: true,
        capture: true,
        signal,
      });
    // eslint-disable-next-line compat/compat -- `hold` has checked
    const lock = await navigator.wakeLock.request('screen').catch(askAtNextTap);
    if (!lock) return;
    if (signal.aborted) return lock.release();
    lock.addEventListener('release', askAtNextTap);
    signal.addEventListener('abort', () => void lock.release());
  }
}
