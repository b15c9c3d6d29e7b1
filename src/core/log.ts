import type { Move, Refused, Rules } from './rules.ts';

/** A position, and how play arrived there. Steps link backwards, so every move costs the same. */
export interface Step<State> {
  readonly state: State;
  /** How many moves lead here. */
  readonly count: number;
  /** The move that led here; empty at the deal. */
  readonly move: Move;
  readonly previous?: Step<State>;
}

interface Undone<State> {
  readonly step: Step<State>;
  readonly later?: Undone<State>;
}

export interface Replayed<State> {
  /** The log up to the last good move. */
  readonly log: Log<State>;
  /** The first move that could not be played, if there was one. */
  readonly fault?: Refused & { readonly move: string; readonly index: number };
}

/** A deal and its moves, with a cursor for undo and redo. Immutable: each change is a new log. */
export class Log<State> {
  private constructor(
    readonly rules: Rules<State>,
    /** The step under the cursor. */
    readonly step: Step<State>,
    private readonly undone?: Undone<State>,
  ) {}

  static start<State>(rules: Rules<State>, state: State): Log<State> {
    return new Log(rules, { state, count: 0, move: '' });
  }

  get state(): State {
    return this.step.state;
  }

  get canUndo(): boolean {
    return this.step.count > 0;
  }

  get canRedo(): boolean {
    return this.undone !== undefined;
  }

  /** Every step from the deal to the cursor. */
  get steps(): Step<State>[] {
    const steps: Step<State>[] = [];
    for (let step: Step<State> | undefined = this.step; step; step = step.previous) {
      steps.push(step);
    }
    return steps.reverse();
  }

  /** The moves played and not undone. */
  get moves(): Move[] {
    return this.steps.slice(1).map((step) => step.move);
  }

  /** The moves that redo would play, in order. */
  get undoneMoves(): Move[] {
    const moves: Move[] = [];
    for (let next = this.undone; next; next = next.later) moves.push(next.step.move);
    return moves;
  }

  /** Plays a move at the cursor, which drops whatever was undone. */
  play(move: string): Log<State> | Refused {
    const result = this.rules.play(this.state, move);
    if ('refused' in result) return result;
    const { count } = this.step;
    const step = { state: result.state, move: result.move, count: count + 1, previous: this.step };
    return new Log(this.rules, step);
  }

  /** Plays moves until one is refused. */
  replay(moves: readonly string[]): Replayed<State> {
    let log = new Log(this.rules, this.step, this.undone);
    for (const [index, move] of moves.entries()) {
      const next = log.play(move);
      if ('refused' in next) return { log, fault: { ...next, move, index } };
      log = next;
    }
    return { log };
  }

  undo(): Log<State> {
    return this.seek(this.step.count - 1);
  }

  redo(): Log<State> {
    return this.seek(this.step.count + 1);
  }

  /** Moves the cursor to just after `count` moves, or as near as the log reaches. */
  seek(count: number): Log<State> {
    let { step, undone } = this;
    while (step.count > count && step.previous) {
      undone = { step, later: undone };
      step = step.previous;
    }
    while (step.count < count && undone) {
      step = undone.step;
      undone = undone.later;
    }
    return step === this.step ? this : new Log(this.rules, step, undone);
  }
}
