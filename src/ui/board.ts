import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Move } from '../core/rules.ts';
import { commonDialogs } from './dialogs/load.ts';
import type { Services } from './feature.ts';
import type { Presenter, Screen } from './presenter.ts';
import type { Intent } from './table/gestures.ts';
import type { KcTable } from './table/kc-table.ts';

/** What letters do, beyond those that every board has. */
type Keys = Partial<Record<string, () => unknown>>;

/** The letter that a key stands for. On a keyboard of another alphabet, its place tells. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^Dead$|^(?![a-z])[\p{L}\p{M}]+$/iu.test(key) ? code.replace('Key', '') : key).toLowerCase();

/** Joins a presenter to a `<kc-table>` and the keys. The game has one, and so has a dialog with a table. */
export class Board implements ReactiveController, Screen {
  presenter?: Presenter;
  /** An input is being handled that may make a move. */
  private answering = false;

  constructor(
    private readonly host: LitElement,
    private readonly services: () => Services,
  ) {
    host.addController(this);
  }

  get table(): KcTable | null {
    return this.host.shadowRoot?.querySelector('kc-table') ?? null;
  }

  readonly redraw = (): void => this.host.requestUpdate();

  private readonly movesFrom = (pile: string, count: number): Move[] =>
    this.presenter?.input.movesFrom(pile, count) ?? [];

  shake(pile: string): void {
    this.table?.shake(pile);
  }

  celebrate(scene: Presenter['scene']): void {
    void this.host.updateComplete.then(() => this.table?.celebrate(scene));
  }

  /** Listens for clicks, before the buttons do. */
  readonly inputs = {
    capture: true,
    handleEvent: (): void => {
      this.answering = true;
      setTimeout(() => (this.answering = false));
    },
  };

  /**
   * So that input feels instant, it is answered in two frames: the cards start moving in the first,
   * and everything else is drawn in the next. Returns what the host's update should wait for, if
   * anything.
   */
  cardsFirst(): Promise<void> | undefined {
    const { table, presenter } = this;
    if (!this.answering || !table || !presenter || presenter.scene === table.scene)
      return undefined;
    this.hostUpdated();
    return table.sendCardsAhead();
  }

  hostUpdated(): void {
    const { table, presenter } = this;
    if (!table || !presenter) return;
    const { scene, marks, dealId, arrange, nearSeat, describe } = presenter;
    Object.assign(table, { scene, marks, dealId, arrange, nearSeat, describe });
  }

  /** Returns whether the key was one of the board's. */
  handleKey(event: KeyboardEvent, more: Keys = {}): boolean {
    const { presenter, table } = this;
    if (!presenter || event.altKey) return false;
    const { input } = presenter;
    const letter = letterOf(event);
    this.inputs.handleEvent();
    if (event.ctrlKey || event.metaKey) {
      const redoes = letter === 'z' ? event.shiftKey : letter === 'y' && event.ctrlKey;
      if (redoes) input.redo();
      else if (letter === 'z') input.undo();
      return redoes || letter === 'z';
    }

    const path = event.composedPath();
    const onControl =
      (path[0] as Element).matches?.('button, a, input') && !path.includes(table as EventTarget);
    const pressesControl = onControl && (event.key === 'Enter' || event.key === ' ');
    if (!pressesControl && !presenter.cover && table?.handleKey(event)) return true;

    // Only stepping through the log is worth holding a key down for.
    if (event.repeat && letter !== 'u' && letter !== 'r') return false;
    const keys: Keys = {
      u: () => input.undo(),
      r: () => input.redo(),
      h: () => presenter.canHint && presenter.hint(),
      l: () => this.openLook(),
      '?': () => this.openKeys(),
      ...more,
    };
    keys[letter]?.();
    return letter in keys || input.handleKey(letter);
  }

  openLook(): void {
    const { dialogs } = this.services();
    const fields = { session: this.presenter?.session, parent: dialogs.current };
    void dialogs.open(commonDialogs().then(({ lookDialog }) => lookDialog(fields)));
  }

  /** `line` is the height of a line of small text, and `cover` takes the place of the hand. */
  render(line?: number, cover: unknown = nothing): TemplateResult {
    const { words, preferences } = this.services();
    return html`<kc-table
      part="table"
      exportparts="pile,card"
      role="group"
      aria-label=${words.say('table')}
      .line=${line}
      .movesFrom=${this.movesFrom}
      .look=${preferences.values}
      .duration=${preferences.pace('card')}
      @kc-intent=${({ detail }: CustomEvent<Intent>) => {
        this.inputs.handleEvent();
        this.presenter?.input.attempt(detail);
      }}
      @kc-pick=${({ detail }: CustomEvent<Intent | null>) => this.presenter?.picked(detail?.from, detail?.count)}
      @kc-look=${() => this.openLook()}
      >${cover}</kc-table
    >`;
  }

  private openKeys(): void {
    const { dialogs } = this.services();
    const parent = dialogs.current;
    void dialogs.open(commonDialogs().then(({ keysDialog }) => keysDialog({ parent })));
  }
}
