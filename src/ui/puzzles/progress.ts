import * as v from 'valibot';
import type { Services } from '../feature.ts';

/** The names of the two settings in which a set of puzzles keeps its progress. */
export interface ProgressFields {
  readonly solved: string;
  readonly begun: string;
}

const solvedSchema = v.optional(v.array(v.number()), () => []);
const begunSchema = v.optional(v.record(v.string(), v.string()), () => ({}));

export const progressSettings = ({ solved, begun }: ProgressFields): v.ObjectEntries => ({
  [solved]: solvedSchema,
  [begun]: begunSchema,
});

const read = (settings: object, name: string): unknown =>
  (settings as Record<string, unknown>)[name];

/** What a player has done in one set of puzzles. Each puzzle is known by its deal. */
export class Progress {
  constructor(
    private readonly services: Pick<Services, 'preferences' | 'controller'>,
    private readonly fields: ProgressFields,
  ) {}

  get solved(): number[] {
    return this.solvedIn(this.services.preferences.values);
  }

  /** The moves made in each puzzle that was left half done. */
  get begun(): Partial<Record<string, string>> {
    return v.parse(begunSchema, read(this.services.preferences.values, this.fields.begun));
  }

  /** It keeps those that were solved in another tab. */
  async noteSolved(deal: number): Promise<void> {
    const stored = this.solvedIn(await this.services.controller.saves.settings());
    this.write(this.fields.solved, [...new Set([...stored, ...this.solved, deal])]);
  }

  /** With no moves, the puzzle is forgotten. */
  noteBegun(deal: number, moves: string): void {
    const { [deal]: before = '', ...others } = this.begun;
    const begun = moves ? { ...others, [deal]: moves } : others;
    if (moves !== before) this.write(this.fields.begun, begun);
  }

  private write(name: string, value: unknown): void {
    const fields: object = { [name]: value };
    this.services.preferences.change(fields);
  }

  private solvedIn(settings: object): number[] {
    return v.parse(solvedSchema, read(settings, this.fields.solved));
  }
}
