import type { SavedGame } from '../core/record.ts';

/** Which game this tab had on the table, so that two tabs each get their own back after a reload. */
export class TabBookmark {
  private readonly key: string;

  constructor(storageKey: string) {
    this.key = `kings-corner:${storageKey}`;
  }

  recall(): Pick<SavedGame, 'game' | 'id'> | undefined {
    try {
      const [game, id] = (sessionStorage.getItem(this.key) ?? '').split('/');
      return game ? { game, id } : undefined;
    } catch {
      return undefined;
    }
  }

  remember({ game, id }: SavedGame): void {
    try {
      sessionStorage.setItem(this.key, `${game}/${id}`);
    } catch {
      // Without it a reload resumes the game last played in any tab, which will do.
    }
  }
}
