export interface OnTable {
  readonly game: string;
  readonly id: string;
}

/** Which game this tab had on the table, so that two tabs each get their own back after a reload. */
export class TabMemory {
  private readonly key: string;

  constructor(storageKey: string) {
    this.key = `kings-corner:${storageKey}`;
  }

  recall(): OnTable | undefined {
    try {
      const [game, id] = (sessionStorage.getItem(this.key) ?? '').split('/');
      return game ? { game, id } : undefined;
    } catch {
      return undefined;
    }
  }

  remember({ game, id }: OnTable): void {
    try {
      sessionStorage.setItem(this.key, `${game}/${id}`);
    } catch {
      // Without it a reload resumes the game last played in any tab, which will do.
    }
  }
}
