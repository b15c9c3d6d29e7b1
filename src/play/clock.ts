/** Time spent playing, in milliseconds. It is worked out when it is read, so it needs no timer. */
export class Clock {
  private since?: number;

  constructor(private banked: number) {}

  get running(): boolean {
    return this.since !== undefined;
  }

  get elapsed(): number {
    return Math.round(
      this.banked + (this.since === undefined ? 0 : performance.now() - this.since),
    );
  }

  run(running: boolean): void {
    if (running === this.running) return;
    this.banked = this.elapsed;
    this.since = running ? performance.now() : undefined;
  }
}
