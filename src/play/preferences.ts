import type { Settings } from '../storage/settings.ts';

const TEMPO = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const PACE_MS = { card: 260, finish: 110, watch: 650, bot: 800 };

export interface PreferencesListener {
  /** The player chose these fields, and `all` is now everything that they have chosen. */
  chosen(all: Settings, fields: Partial<Settings>): void;
  changed(): void;
}

/** The settings in force: the player's, overridden by the host page's. `Own` are one game's. */
export class Preferences<Own = unknown> {
  values: Settings & Own;
  reducedMotion = false;
  /** The host page's choices, which hold until the player makes others. */
  private imposed: Partial<Settings & Own> = {};

  constructor(
    private chosen: Settings & Own,
    private readonly listener: PreferencesListener,
  ) {
    this.values = chosen;
  }

  /** Takes the player's choices as they were stored. */
  load(stored: Settings & Own): void {
    this.chosen = stored;
    this.impose({});
  }

  change(fields: Partial<Settings & Own>): void {
    this.chosen = { ...this.chosen, ...fields };
    this.listener.chosen(this.chosen, fields);
    for (const name of Object.keys(fields)) delete this.imposed[name as keyof typeof fields];
    this.impose({});
  }

  /** A setting given as undefined goes back to the player's choice. */
  impose(fields: Partial<Settings & Own>): void {
    const entries = Object.entries({ ...this.imposed, ...fields });
    this.imposed = Object.fromEntries(
      entries.filter(([, value]) => value !== undefined),
    ) as typeof fields;
    this.values = { ...this.chosen, ...this.imposed };
    this.listener.changed();
  }

  /** In milliseconds: how long a card travels, or the pause before a move that no person makes. */
  pace(kind: keyof typeof PACE_MS): number {
    const { speed, botPace } = this.values;
    if (kind === 'card' && this.reducedMotion) return 0;
    // Watching is for learning, so it is never too quick to follow.
    const tempo =
      kind === 'watch' ? TEMPO[speed] || TEMPO.fast : TEMPO[kind === 'bot' ? botPace : speed];
    return PACE_MS[kind] * tempo;
  }
}
