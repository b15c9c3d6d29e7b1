import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Move } from '../../core/rules.ts';
import type { Texts } from '../../i18n/words.ts';
import type { Status } from '../../play/session.ts';
import { commonDialogs } from '../dialogs/load.ts';
import { sharingIn } from '../feature.ts';
import type { MenuItem, Notice } from '../message.ts';
import { NO_HINT, type Hint } from '../presenter.ts';
import { StyledElement } from '../table/element.ts';
import { FELTS, controlStyles } from '../theme.ts';
import { assemble, type Parts } from './assemble.ts';
import { Attributes, attributeNames } from './attributes.ts';
import type { GameName, GameRecord } from './events.ts';
import { keepFocus, showFocus } from './focus.ts';
import { drawLiveLog } from './live-log.ts';
import { shapeOf } from './shape.ts';
import { Surroundings } from './surroundings.ts';
import { renderView, viewStyles } from './view.ts';

let parts: Parts;

/** Gives the element its games, features and searches. It must come before the element is defined. */
export function setParts(given: Parts): void {
  parts = given;
}

/**
 * Kings Corner: the patience or the family game, with its table, controls and saves.
 *
 * @attr {'solitaire' | 'family'} [game=solitaire] - Which game to play. With no `game`, `deal` or `position`, the game last played resumes.
 * @attr {number | 'daily'} deal - A deal from 1 to 999999, or today's. A saved game of the same deal resumes.
 * @attr {string} position - A solitaire position, as in a shared link. It goes before `deal`.
 * @attr {boolean} resume - `game`, `deal` and `position` name only a visitor's first game. After that, the game last played resumes.
 * @attr {'winnable' | 'random'} [mode=winnable] - Where new solitaire deals come from.
 * @attr {'easy' | 'medium' | 'hard' | 'any'} [grade=easy] - The grade of new winnable deals.
 * @attr {string} [lang=en] - A language whose catalogue is loaded, such as `es`, `fr` or `de`. Any other gives English.
 * @attr {'auto' | 'light' | 'dark'} [theme=auto] - `auto` follows the system.
 * @attr {string} storage-key - Keeps this element's saves apart from others on the origin.
 * @attr {'on' | 'off'} [saving=on] - With `off`, nothing is read from or written to the device.
 * @attr {string} hide - Controls to leave out, with spaces between: `header`, `menu`, `help`, `bar`, `tools`, `new`, `look`, `pick`, `undo`, `redo`, `hint`.
 * @attr {string} seats - The family game's two to six players, with commas between. Each is a name, `person`, a bot's level (`easy`, `normal`, `keen`, `sharp`, `hard`), or `name:level`.
 * @attr {number | 'quick'} [target=25] - The points, up to 999, that end a family match. `quick` is one hand. With chips it is each player's stack, and at face value the default is 100.
 * @attr {number} hands - The number of hands, up to 99, after which a family match ends whatever the totals.
 * @attr {string} [rules=standard] - The family game's house rules, with spaces between: `kings-first`, `draw-at-end`, `must-play`, `kings-out`, `open-hands`, and one of `face-value` and `chips`.
 * @attr {string} relay - The `ws:` or `wss:` address of an MQTT broker, for play between phones.
 * @attr {boolean} chooser - With no `game` or `deal`, opens the game last played, and asks a newcomer which to play.
 *
 * @fires {CustomEvent<MoveDetail>} kc-move - A move was played, by anyone.
 * @fires {CustomEvent<GameDetail>} kc-change - The game or its position changed: a deal, a move, an undo, a redo or an ending.
 * @fires {CustomEvent<EndDetail>} kc-end - A solitaire, or a hand of the family game, has ended.
 * @fires {CustomEvent<ErrorDetail>} kc-error - Something was wrong, and the game went on without it.
 * @fires {CustomEvent<DialogDetail>} kc-dialog - A dialog opened, or the last one closed.
 * @fires {CustomEvent<ThemeDetail>} kc-theme - The theme, or the player's choice of felt, changed.
 *
 * @csspart felt - The whole surface.
 * @csspart header - The deal, the counts, and the menu and help buttons.
 * @csspart table - The area that holds the cards.
 * @csspart pile - Each place for cards.
 * @csspart card - Each card.
 * @csspart cover - What hides the hand while the device is passed on.
 * @csspart bar - The strip that says what to do next.
 * @csspart message - Each message in the bar.
 * @csspart tools - The row of tools.
 * @csspart tool - Each button in that row.
 * @csspart button - Each button outside a dialog.
 * @csspart dialog - The open dialog.
 *
 * @cssprop --kc-felt - The table's colour. On a light one, text gets a dark ground.
 * @cssprop [--kc-accent=#e9bb55] - Main buttons, corners and hints.
 * @cssprop [--kc-on-accent=#271d05] - Text on the accent.
 * @cssprop [--kc-target=#6fe3ff] - The glow of the places that a card may go to.
 * @cssprop --kc-dialog - A dialog's background.
 * @cssprop --kc-dialog-text - A dialog's text.
 * @cssprop --kc-font - The font family of all text but the cards'.
 * @cssprop [--kc-radius=12px] - The corners of buttons and messages.
 * @cssprop [--kc-safe-area=0] - Padding that keeps the controls clear of a phone's notch.
 * @cssprop [--kc-card-face=#fffdf7] - The cards' paper.
 * @cssprop [--kc-card-red=#c4262e] - Hearts and diamonds.
 * @cssprop [--kc-card-black=#1c2230] - Spades and clubs.
 * @cssprop --kc-card-back - The ground of the pattern on the cards' backs.
 */
export class KcGame extends StyledElement {
  static override styles = [controlStyles, viewStyles];

  // A page that gives the element the focus gives it to the table.
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...attributeNames(parts.games)];
  }

  /** Replaces any text shown, by its key. */
  @property({ attribute: false }) texts?: Texts;
  /** Extra entries for the menu, each `{ label, run }` with an optional `note`. */
  @property({ attribute: false }) menuItems: readonly MenuItem[] = [];
  /** For a page that is only the game: keys act anywhere, and any dialog takes the focus. */
  @property({ type: Boolean, attribute: 'page-keys' }) pageKeys = false;

  private readonly assembly = assemble(this, parts);
  private readonly services = this.assembly.services;
  private readonly board = this.assembly.board;
  private readonly controller = this.services.controller;
  private readonly dialogs = this.services.dialogs;
  private readonly hostAttributes = new Attributes(this, this.services);
  private readonly surroundings = new Surroundings(this, {
    presence: (presence) => {
      this.controller.setPresence(presence);
      if (presence !== 'away') return;
      this.assembly.searcher.stop();
      this.services.faults.stopTrying();
    },
    focus: () => this.controller.sync(),
    reducedMotion: (reduced) => (this.services.preferences.reducedMotion = reduced),
    key: (event) => {
      const typing = (event.target as Element).matches?.(
        'input, textarea, select, [contenteditable]',
      );
      if (this.pageKeys && !typing && !event.composedPath().includes(this)) this.onKey(event);
    },
  });
  private felt?: string;
  private hadFocus = false;

  /** Resolves once a game is on the table, resumed or new. */
  get ready(): Promise<void> {
    return this.hostAttributes.applied.then(() => this.afterRender(this.controller.idle));
  }

  /** Resolves once everything so far has been saved, or could not be. */
  get saved(): Promise<void> {
    this.controller.sync();
    return this.controller.saves.store.settled;
  }

  /** The game on the table. Setting it sets the attribute. */
  get game(): GameName {
    return (this.controller.session?.details.game ?? parts.games[0].name) as GameName;
  }
  set game(game: GameName | undefined) {
    this.reflect('game', game);
  }

  /** The current deal's number; 0 until `ready`, and at a shared table until the hand is over. Setting it sets the attribute. */
  get deal(): number {
    const { session } = this.controller;
    return session?.disclose(session.details).deal ?? 0;
  }
  set deal(deal: number | string | undefined) {
    this.reflect('deal', deal);
  }

  /** Where new solitaire deals come from. Setting it sets the attribute. */
  get mode(): 'winnable' | 'random' {
    return (this.services.preferences.values as { mode?: KcGame['mode'] }).mode ?? 'winnable';
  }
  set mode(mode: 'winnable' | 'random' | undefined) {
    this.reflect('mode', mode);
  }

  /** The moves played and not undone. */
  get moves(): Move[] {
    return this.controller.session?.log.moves ?? [];
  }

  /** `playing`, `won` or `lost`. It may turn to `lost` a moment after the move, since that takes a search. */
  get status(): Status {
    return this.controller.session?.status ?? 'playing';
  }

  /** Plays move text, such as `cn`, at once. Returns whether it was legal. */
  play(move: Move): boolean {
    const { session } = this.controller;
    return session !== undefined && !session.play(String(move).trim());
  }

  /** Takes a move back. Returns whether there was one. */
  undo(): boolean {
    return this.controller.session?.undo() ?? false;
  }

  /** Plays an undone move again. Returns whether there was one. */
  redo(): boolean {
    return this.controller.session?.redo() ?? false;
  }

  /** Shows a hint, and resolves to `{ move, verdict }`. If play moves on first, `move` is null. */
  async hint(): Promise<Hint> {
    if (!this.board.presenter) await this.ready;
    return (await this.board.presenter?.hint()) ?? NO_HINT;
  }

  /** Deals a new game, or a match's next hand. An unfinished game is kept. */
  newDeal(): Promise<void> {
    return this.afterRender(this.hostAttributes.applied.then(() => this.controller.newDeal()));
  }

  /** Deals the same cards again. An unfinished game is kept. */
  replay(): Promise<void> {
    return this.afterRender(this.hostAttributes.applied.then(() => this.controller.replay()));
  }

  /** Brings back a game from the `saved` of an event. Resolves to whether it could. */
  restore(saved: GameRecord): Promise<boolean> {
    return this.afterRender(this.hostAttributes.applied.then(() => this.controller.restore(saved)));
  }

  /** Opens the family table, as it is set up, to other devices. Resolves to the invitation. */
  async openTable(): Promise<string> {
    await this.ready;
    return this.afterRender((await sharingIn(parts.features)).open(this.services));
  }

  /** Takes that person's seat at a shared table, or else the first free one. Rejects with the cause. */
  async joinTable(invitation: string, name?: string): Promise<void> {
    await this.ready;
    const sharing = await sharingIn(parts.features);
    await this.afterRender(sharing.join(this.services, String(invitation), name));
  }

  /** Shows `{ text }` in the bar, with an optional `action` of `{ label, run }`. */
  notify(notice: Notice): void {
    this.services.notices.show(`host ${notice.text}`, () => notice);
  }

  /** Closes the dialog, if one is open. */
  closeDialog(): void {
    this.dialogs.close();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A value set before the element was defined hides the accessor. Lit sees to its own properties.
    for (const name of ['game', 'deal', 'mode'] as const) {
      if (!Object.getOwnPropertyDescriptor(this, name)) continue;
      this.reflect(name, this[name]);
      delete this[name];
    }
    this.hostAttributes.connected();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (attributeNames(parts.games).includes(name)) this.hostAttributes.note(name);
  }

  private reflect(name: string, value: string | number | null | undefined): void {
    if (value === undefined || value === null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  private async afterRender<Result>(work: Promise<Result>): Promise<Result> {
    const result = await work;
    await this.updateComplete;
    await this.board.table?.updateComplete;
    return result;
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const { board, controller, dialogs } = this;
    // Safari ends a composition before it sends the key that ended it, with this code.
    if (event.defaultPrevented || event.isComposing || event.keyCode === 229) return;
    const keys = {
      n: () => controller.newDeal(),
      m: () => dialogs.open(commonDialogs().then(({ menuDialog }) => menuDialog())),
    };
    if (!dialogs.current) {
      if (board.handleKey(event, keys)) event.preventDefault();
    } else if (event.key === 'Escape') {
      event.preventDefault();
      dialogs.back();
    }
  };

  private get feltColor(): string {
    return FELTS[this.services.preferences.values.felt][Number(this.dark)];
  }

  private get dark(): boolean {
    const { theme } = this.services.preferences.values;
    return theme === 'auto' ? this.surroundings.prefersDark : theme === 'dark';
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const painted = this.board.cardsFirst();
    return painted ? painted.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  override willUpdate(): void {
    this.hadFocus = Boolean(this.shadowRoot?.activeElement);
  }

  override updated(): void {
    const color = this.feltColor;
    if (color !== this.felt) this.assembly.emit('kc-theme', { color: (this.felt = color) });
    for (const dialog of this.dialogs.shown) dialog.requestUpdate();
    const root = this.renderRoot as ShadowRoot;
    drawLiveLog(root.querySelector('[role=log]') as Element, this.services.announcer.log);
    const notice = root.querySelector('.notice');
    const seen = this.isConnected && !this.ownerDocument.hidden && !this.dialogs.current;
    this.services.notices.countDown(
      seen && notice !== null && !notice.contains(root.activeElement),
    );
    if (this.hadFocus && !this.dialogs.current) {
      keepFocus(root);
      // A table that has just been dealt has its piles a moment later.
      void this.board.table?.updateComplete.then(() => showFocus(root));
    }
  }

  override render(): TemplateResult {
    const { services, board, dark, onKey } = this;
    const { size, fontSize, lightFelt } = this.surroundings;
    const shape = shapeOf(size, fontSize, services.preferences.values.largePrint);
    for (const [flag, on] of Object.entries(shape.flags))
      for (const dialog of this.dialogs.shown) dialog.toggleAttribute(flag, on);
    return renderView({
      ...{ services, board, shape, dark, lightFelt, onKey },
      felt: this.feltColor,
      language: this.texts ? undefined : services.words.locale,
    });
  }
}
