import { parseDealNumber } from '../../core/shuffle.ts';
import { quote } from '../../i18n/inline.ts';
import { CHOICES } from '../../storage/settings.ts';
import { indexedStore } from '../../storage/indexed-store.ts';
import { memoryStore } from '../../storage/store.ts';
import { TabMemory } from '../../storage/tab-memory.ts';
import type { Services } from '../contexts.ts';
import { createChooser } from '../dialogs/chooser.ts';
import type { GameDefinition } from '../game-definition.ts';
import { CONTROLS, type Control } from './controls.ts';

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
  hidden: readonly Control[] = [];
  /** Resolves once the attributes have been read. */
  applied: Promise<void>;
  private readonly changed = new Set<string>();
  private begin?: () => void;

  constructor(
    private readonly element: HTMLElement & { requestUpdate(): void },
    private readonly services: Pick<
      Services,
      'games' | 'controller' | 'preferences' | 'dialogs' | 'faults'
    >,
    private readonly prepare: () => Promise<void> | undefined,
  ) {
    this.applied = new Promise<void>((begin) => (this.begin = begin)).then(() => this.apply(true));
  }

  connected(): void {
    this.begin?.();
  }

  note(name: string): void {
    if (!this.changed.size) this.applied = this.applied.then(() => this.apply(false));
    this.changed.add(name);
    this.element.requestUpdate();
  }

  private async apply(first: boolean): Promise<void> {
    const { games, controller } = this.services;
    const changed = new Set(first ? attributeNames(games) : this.changed);
    this.changed.clear();
    await this.applyLook(changed, first);
    const playing = controller.session?.details.game;
    const otherSaves = changed.has('storage-key') || changed.has('saving');
    if (otherSaves) await this.applyStorage();
    if (first) await this.prepare()?.catch(this.services.faults.caught);
    // What a page's attributes name gives way to a table where others are waiting. A link does not.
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
      await this.openGame(changed, playing, first);
  }

  private async applyLook(changed: ReadonlySet<string>, first: boolean): Promise<void> {
    const { element } = this;
    const { games, preferences, faults } = this.services;
    if (changed.has('hide')) {
      const names = element.getAttribute('hide')?.split(/[\s,]+/) ?? [];
      this.hidden = names.flatMap((name) => this.choose('hide', CONTROLS, name) ?? []);
      element.requestUpdate();
    }
    if (changed.has('theme')) preferences.impose({ theme: this.choose('theme', CHOICES.theme) });
    for (const { attributes } of games) {
      if (!attributes?.names.some((name) => changed.has(name))) continue;
      const valueOf = (name: string): string | null => element.getAttribute(name);
      const asked = attributes.read(valueOf, this.refuse, first);
      preferences.impose((await Promise.resolve(asked).catch(faults.caught)) ?? {});
    }
  }

  private applyStorage(): Promise<void> {
    const { element } = this;
    const { controller } = this.services;
    if (this.choose('saving', ['on', 'off']) === 'off') return controller.useStore(memoryStore());
    const key = element.getAttribute('storage-key') ?? defaultStorageKey(element);
    return controller.useStore(indexedStore(key), new TabMemory(key));
  }

  private async openGame(
    changed: ReadonlySet<string>,
    playing: string | undefined,
    first: boolean,
  ) {
    const { element } = this;
    const { games, controller, preferences, dialogs, faults } = this.services;
    const names = games.map(({ name }) => name);
    const renamed = changed.has('game');
    const dealText = element.getAttribute('deal');
    const deal = dealText === null ? undefined : parseDealNumber(dealText);
    const named = renamed ? this.choose('game', names) : undefined;
    // The app opens on the last game played; and so does a link to no deal, which must change nothing.
    const free = element.hasAttribute('chooser') && !deal && !named;
    const unnamed = renamed ? undefined : playing;
    const game = named ?? (free ? (playing ?? controller.lastGame) : unnamed) ?? names[0];
    const daily = dealText?.trim().toLowerCase() === 'daily';
    if (daily || element.getAttribute('position') || element.hasAttribute('resume')) {
      const request = { game, daily, first, changed, refuse: this.refuse };
      const opened = await import('./openings.ts')
        .then(({ open }) => open(element, this.services, request))
        .catch(faults.caught);
      if (opened) return;
    }
    const asks =
      first &&
      free &&
      dealText === null &&
      !element.hasAttribute('position') &&
      !preferences.values.lastGame;
    await Promise.all([
      controller.open(
        game,
        deal,
        element.hasAttribute('chooser') ? controller.lastGame : undefined,
      ),
      asks && dialogs.offer(createChooser()),
    ]);
    // A game that cannot be loaded must not stand in the way of the others.
    for (const other of names)
      if (!controller.session && other !== game) await controller.open(other);
    if (!asks && controller.session?.details.game === game) controller.notePlayed(game);
    if (dealText !== null && !deal && !daily) faults.report('deal');
  }

  /** One of the choices; for anything else, an error event and the default. */
  private choose<Choice extends string>(
    name: string,
    choices: readonly Choice[],
    value = this.element.getAttribute(name),
  ): Choice | undefined {
    const choice = choices.find((known) => known === value?.trim().toLowerCase());
    if (value && !choice) this.refuse(name, choices.join(', '), value);
    return choice;
  }

  private readonly refuse = (
    name: string,
    choices: string,
    value = this.element.getAttribute(name),
  ): void => this.services.faults.report('attribute', { name, value: quote(value ?? ''), choices });
}
