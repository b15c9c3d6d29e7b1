import { CHOICES } from '../../storage/settings.ts';
import { indexedStore } from '../../storage/indexed-store.ts';
import { memoryStore } from '../../storage/store.ts';
import { TabBookmark } from '../../storage/tab-bookmark.ts';
import type { GameElement, Services } from '../feature.ts';
import type { GameDefinition } from '../game-definition.ts';
import { AttributeReader } from './attribute-reader.ts';
import { CONTROLS } from '../control-names.ts';
import { openNamedGame } from './named-game.ts';

const COMMON = [
  'game',
  'deal',
  'position',
  'resume',
  'lang',
  'theme',
  'storage-key',
  'saving',
  'hide',
];

export const attributeNames = (games: readonly GameDefinition[]): string[] => [
  ...COMMON,
  ...games.flatMap(({ attributes }) => attributes?.names ?? []),
];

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
  /** Resolves once the attributes have been read. */
  applied: Promise<void>;
  private readonly changed = new Set<string>();
  private readonly reader: AttributeReader;
  private begin?: () => void;

  constructor(
    private readonly element: GameElement,
    private readonly services: Services,
  ) {
    this.reader = new AttributeReader(element, services.faults);
    this.applied = new Promise<void>((begin) => (this.begin = begin)).then(() => this.apply(true));
  }

  /** The element has entered a page. The first time, that starts its features and its game. */
  connected(): void {
    const { services, element, begin } = this;
    if (!begin) return;
    this.begin = undefined;
    // A feature that throws, even at once, must not keep the others or the game from starting.
    const starts = services.features.map(async (feature) => feature.start?.(services, element));
    for (const start of starts) start.catch(services.faults.caught);
    begin();
  }

  note(name: string): void {
    if (!this.changed.size) this.applied = this.applied.then(() => this.apply(false));
    this.changed.add(name);
    this.element.requestUpdate();
  }

  private async apply(first: boolean): Promise<void> {
    const { services, element } = this;
    const { games, features, controller, faults } = services;
    const changed = new Set(first ? attributeNames(games) : this.changed);
    this.changed.clear();
    this.applyLook(changed, first);
    const playing = controller.session?.details.game;
    const otherSaves = changed.has('storage-key') || changed.has('saving');
    if (otherSaves) await this.applyStorage();
    for (const feature of first ? features : [])
      await feature.prepare?.(services, element).catch(faults.caught);
    // After a reload, a shared table goes before the attributes, since others are waiting at it. The
    // exception is the app (which has `chooser`): its attributes come from a link that was just
    // followed.
    if (first && !this.element.hasAttribute('chooser')) await controller.rejoin();
    if (first && controller.session) return;
    const names = (name: string): boolean => changed.has(name) && this.element.hasAttribute(name);
    if (
      otherSaves ||
      names('deal') ||
      names('position') ||
      changed.has('game') ||
      !controller.suitsHost
    )
      await openNamedGame(this.reader, services, { changed, playing, first });
    // A reload just after `ready` must find the game that the page opened with.
    if (first) await controller.saves.store.settled;
  }

  private applyLook(changed: ReadonlySet<string>, first: boolean): void {
    const { element } = this;
    const { games, preferences } = this.services;
    if (changed.has('hide')) {
      const names = element.getAttribute('hide')?.split(/[\s,]+/) ?? [];
      this.services.hidden = names.flatMap(
        (name) => this.reader.choose('hide', CONTROLS, name) ?? [],
      );
      element.requestUpdate();
    }
    if (changed.has('theme'))
      preferences.impose({ theme: this.reader.choose('theme', CHOICES.theme) });
    for (const { attributes } of games) {
      if (!attributes?.names.some((name) => changed.has(name))) continue;
      preferences.impose(attributes.read(this.reader, first));
    }
  }

  private applyStorage(): Promise<void> {
    const { element } = this;
    const { controller } = this.services;
    if (this.reader.choose('saving', ['on', 'off']) === 'off')
      return controller.useStore(memoryStore());
    const key = element.getAttribute('storage-key') ?? defaultStorageKey(element);
    return controller.useStore(indexedStore(key), new TabBookmark(key));
  }
}
