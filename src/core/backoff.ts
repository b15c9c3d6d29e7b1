/** The pauses between the tries of something that keeps failing. Each is twice the one before. */
export class Backoff {
  failures = 0;

  constructor(
    private readonly firstMs = 1000,
    private readonly longestMs = 30_000,
  ) {}

  /** Counts a failure, and returns how long to wait before the next try. */
  next(): number {
    return Math.min(this.firstMs * 2 ** this.failures++, this.longestMs);
  }

  reset(): void {
    this.failures = 0;
  }
}
