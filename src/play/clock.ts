/** Time spent playing, in milliseconds. It needs no timer: it is read, not ticked. */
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
