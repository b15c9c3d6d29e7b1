import { blankRecord } from '../../src/core/record.ts';
import { startSolitaire } from '../../src/games/solitaire/rules/rules.ts';
import { jobs } from '../../src/games/jobs.ts';
import { complete } from '../../src/core/task.ts';
import { SolitaireSession } from '../../src/games/solitaire/play/session.ts';

export function positionOf(deal, moves = []) {
  const { log, fault } = startSolitaire(deal).replay(moves);
  if (fault) throw new Error(`"${fault.move}" was refused`);
  return log.state;
}

/** The real searches, on this thread. `states` lowers the solver's budget. */
export function localSearcher(states) {
  const searcher = {
    /** Every request so far. */
    asked: [],
    /** A promise here holds the answers back. */
    gate: undefined,
    async run(job, input, signal) {
      searcher.asked.push({ job, input, signal });
      await searcher.gate;
      if (signal.aborted) return undefined;
      return complete(job === 'solve' ? jobs.solve(input, states) : jobs[job](input));
    },
    /** Holds the answers back until the function returned is called. */
    hold() {
      let release;
      searcher.gate = new Promise((resolve) => (release = resolve));
      return release;
    },
  };
  return searcher;
}

export const PACE_MS = 100;

/** A session of this record, as after a reload. */
export const sessionOf = (record, searcher = localSearcher()) =>
  new SolitaireSession(record, { searcher, pace: () => PACE_MS });

/** A session in view, with these moves played. */
export function startSession({ deal, moves = [] }, searcher = localSearcher()) {
  const record = { ...blankRecord(deal), game: 'solitaire', moves: moves.join(' ') };
  const session = sessionOf(record, searcher);
  if (session.repaired) throw new Error('A move was refused');
  session.setPresence('visible');
  return session;
}
