import { ContextProvider } from '@lit/context';
import type { LitElement } from 'lit';
import { Words, type Texts } from '../../i18n/words.ts';
import { GameController } from '../../play/controller.ts';
import type { SearchSource } from '../../worker/client.ts';
import { LazySearchClient } from '../../worker/lazy-client.ts';
import { indicesContext } from '../cards/glyphs.ts';
import * as contexts from '../contexts.ts';
import type { GameDefinition } from '../game-definition.ts';
import type { MenuItem } from '../message.ts';
import type { Screen } from '../presenter.ts';
import { Announcer } from '../services/announcer.ts';
import { Dialogs } from '../services/dialogs.ts';
import { Faults } from '../services/faults.ts';
import { Notices } from '../services/notices.ts';
import type { KcTable } from '../table/kc-table.ts';
import type { EmitEvent } from './events.ts';
import { Reporter } from './reporter.ts';

/** What an entry gives the element. */
export interface Parts {
  /** The first is the default. */
  readonly games: readonly GameDefinition[];
  readonly search: SearchSource;
  /** Runs once an element has its settings. Its first game waits for this. */
  readonly prepare?: (element: HTMLElement, services: contexts.Services) => Promise<void>;
}

interface Host extends LitElement {
  readonly texts?: Texts;
  readonly menuItems: readonly MenuItem[];
  readonly pageKeys: boolean;
}

export interface Assembly extends contexts.Services {
  readonly announcer: Announcer;
  readonly searcher: LazySearchClient;
  readonly reporter: Reporter;
  readonly emit: EmitEvent;
}

/** Makes one element's services, joins them up, and offers them to the elements inside it. */
export function assemble(host: Host, parts: Parts, table: () => KcTable | null): Assembly {
  const { games, search } = parts;
  const redraw = (): void => host.requestUpdate();
  const emit: EmitEvent = (type, detail) =>
    host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));

  const words = new Words(() => host.texts, globalThis.navigator?.languages);
  const announcer = new Announcer(words, redraw);
  const notices = new Notices(announcer, redraw);
  const faults = new Faults(words, notices, (code, message) => emit('kc-error', { code, message }));
  const dialogs = new Dialogs(
    host,
    faults,
    (open) => {
      controller.setCovered(open);
      emit('kc-dialog', { open });
    },
    () => host.pageKeys,
  );
  const searcher = new LazySearchClient(search, {
    available: (available) => (available ? faults.withdraw('search') : faults.report('search')),
    threw: faults.caught,
  });
  const controller: contexts.Controller = new GameController(games, searcher, (event) =>
    reporter.report(event),
  );
  const { preferences } = controller;
  const services = { games, words, preferences, controller, dialogs, notices, faults, announcer };
  const screen: Screen = {
    redraw,
    shake: (pile) => table()?.shake(pile),
    celebrate: (scene) => void table()?.celebrate(scene).catch(console.warn),
  };
  const reporter = new Reporter({ ...services, dealer: controller, screen }, emit);

  const provide = <Value>(context: { __context__: Value }, initialValue: Value) =>
    new ContextProvider(host, { context, initialValue });
  provide(contexts.gamesContext, games);
  provide(contexts.wordsContext, words);
  provide(contexts.preferencesContext, preferences);
  provide(contexts.controllerContext, controller);
  provide(contexts.dialogsContext, dialogs);
  provide(contexts.noticesContext, notices);
  provide(contexts.faultsContext, faults);
  const presenter = provide(contexts.presenterContext, undefined);
  const menuItems = provide(contexts.menuItemsContext, []);
  const indices = provide(indicesContext, undefined);
  host.addController({
    hostUpdate() {
      words.use(host.lang, preferences.values.englishIndices);
      indices.value = words.indices;
      presenter.value = reporter.presenter;
      menuItems.value = host.menuItems ?? [];
    },
  });
  return { ...services, searcher, reporter, emit };
}
