import { GAMES, type GameName } from '../../core/record.ts';
import { parseDealNumber } from '../../core/shuffle.ts';
import { CHOICES } from '../../storage/settings.ts';
import { CONTROLS, type Control } from './chrome.ts';
import type { Room } from './room.ts';

const TABLE = ['seats', 'target', 'rules'] as const;
export const ATTRIBUTES = [
  'game',
  'deal',
  'mode',
  'theme',
  'storage-key',
  'saving',
  'hide',
  ...TABLE,
] as const;
type Attribute = (typeof ATTRIBUTES)[number];

/** Elements in the page without a `storage-key`. Each keeps its saves under its place in here. */
const unkeyed: (WeakRef<Element> | undefined)[] = [];

function defaultStorageKey(element: Element): string {
  let place = unkeyed.findIndex((other) => other?.deref() === element);
  if (place < 0) place = unkeyed.findIndex((other) => !other?.deref()?.isConnected);
  if (place < 0) place = unkeyed.length;
  unkeyed[place] = new WeakRef(element);
  return place ? `#${place + 1}` : '';
}

/** Carries out what the element's attributes ask. Changes made together are read together. */
export class Attributes {
  hidden: readonly Control[] = [];
  /** Resolves once the attributes have been read. */
  applied: Promise<void>;
  private readonly changed = new Set<string>();
  private begin?: () => void;

  constructor(
    private readonly element: HTMLElement,
    private readonly room: Room,
  ) {
    this.applied = new Promise<void>((begin) => (this.begin = begin)).then(() => this.apply(true));
  }

  connected(): void {
    this.begin?.();
  }

  note(name: string): void {
    if (!this.changed.size) this.applied = this.applied.then(() => this.apply(false));
    this.changed.add(name);
  }

  private async apply(first: boolean): Promise<void> {
    const { element, room } = this;
    const { dealer } = room;
    const changed = new Set(first ? ATTRIBUTES : this.changed);
    this.changed.clear();

    if (changed.has('hide')) {
      const names = element.getAttribute('hide')?.split(/[\s,]+/) ?? [];
      this.hidden = names.flatMap((name) => this.choose('hide', CONTROLS, name) ?? []);
      room.stage.update();
    }
    if (changed.has('mode')) room.impose({ mode: this.choose('mode', CHOICES.mode) });
    if (changed.has('theme')) room.impose({ theme: this.choose('theme', CHOICES.theme) });

    const retabled = TABLE.some((name) => changed.has(name));
    if (retabled) await this.readTable();

    const playing = room.presenter?.session.facts.game;
    const moves = changed.has('storage-key') || changed.has('saving');
    if (moves) {
      const saving = this.choose('saving', ['on', 'off']) !== 'off';
      const key = saving
        ? (element.getAttribute('storage-key') ?? defaultStorageKey(element))
        : undefined;
      await dealer.useStorage(key);
    }
    const dealText =
      moves || retabled || changed.has('deal') || changed.has('game')
        ? element.getAttribute('deal')
        : null;
    if (!moves && !retabled && !changed.has('game') && dealText === null) return;

    const deal = dealText === null ? undefined : parseDealNumber(dealText);
    const named = changed.has('game') ? this.choose('game', GAMES) : undefined;
    // The app opens on the last game played; and so does a link to no deal, which must change nothing.
    const free = element.hasAttribute('chooser') && !deal && !named;
    const unnamed = changed.has('game') ? undefined : playing;
    const game: GameName = named ?? (free ? (playing ?? dealer.lastGame) : unnamed) ?? 'solitaire';
    const asks = first && free && dealText === null && !room.settings.lastGame;
    await Promise.all([dealer.open(game, deal), asks && room.stage.offer('chooser')]);
    if (!asks) dealer.notePlayed(game);
    if (dealText !== null && !deal) room.report('deal');
  }

  private async readTable(): Promise<void> {
    const { element, room } = this;
    const given = TABLE.filter((name) => element.hasAttribute(name));
    room.askedTable = {};
    const module = given.length
      ? await room.load(import('../../games/family/attributes.ts'))
      : undefined;
    if (!module) return;
    for (const name of given) {
      const [parse, choices] = module.TABLE_ATTRIBUTES[name];
      const value = element.getAttribute(name) ?? '';
      const asked = parse(value);
      if (asked) Object.assign(room.askedTable, asked);
      else room.report('attribute', { name, value, choices });
    }
  }

  /** One of the choices; for anything else, an error event and the default. */
  private choose<Choice extends string>(
    name: Attribute,
    choices: readonly Choice[],
    value = this.element.getAttribute(name),
  ): Choice | undefined {
    const choice = choices.find((known) => known === value?.trim().toLowerCase());
    if (value && !choice)
      this.room.report('attribute', { name, value, choices: choices.join(', ') });
    return choice;
  }
}
