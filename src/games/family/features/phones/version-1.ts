// A table of protocol 1 had its seats beside its log. It is converted, and plays on.
import * as v from 'valibot';
import { splitMoves } from '../../../../core/rules.ts';
import { deviceSchema } from '../../../../relay/messages.ts';
import { matchSetupSchema } from '../../rules/record.ts';
import { entryOf } from './entries.ts';

/** Stands for the device of a person whose seat had been given away, which protocol 1 forgot. */
const FORGOTTEN = '000000000000';

const copySchema = v.object({
  setup: v.object({ table: matchSetupSchema, seed: v.number() }),
  seating: v.object({
    started: v.boolean(),
    places: v.array(v.object({ holder: v.string(), name: v.string() })),
  }),
  log: v.string(),
});

/** Two phones with the same copy make the same log of it. Undefined if it is no copy. */
export function convertCopy(copy: unknown): string | undefined {
  const { success, output } = v.safeParse(copySchema, copy);
  if (!success) return undefined;
  const { setup, seating } = output;
  const moves = splitMoves(output.log);
  const started = seating.started || moves.length > 0;
  const first = { setup: setup.table, round: 0, seed: setup.seed, holders: [] };
  const seats = seating.places.map(({ holder, name }, seat) => {
    if (holder === 'bot' || (holder === 'free' && !started)) return { seat, name };
    return { seat, name, device: v.is(deviceSchema, holder) ? holder : FORGOTTEN };
  });
  // These come last, so that the moves before them count as people's when two logs are compared.
  const standIns = seating.places.flatMap(({ holder }, seat) =>
    holder === 'standIn' ? { seat, standIn: true } : [],
  );
  return [...[first, ...seats].map(entryOf), ...moves, ...standIns.map(entryOf)].join(' ');
}

export const convertMessage = ({ holds }: Record<string, unknown>): string | undefined =>
  convertCopy(holds);
