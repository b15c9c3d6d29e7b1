import type { SavedGame } from '../core/record.ts';
import type { Task } from '../core/task.ts';
import type { Words } from '../i18n/words.ts';
import type { GamePlay } from '../play/playable.ts';
import type { GameController } from '../play/controller.ts';
import type { Preferences } from '../play/preferences.ts';
import type { Session } from '../play/session.ts';
import type { StoredGame } from '../storage/settings.ts';
import type { dialogsWords } from './dialogs/words.ts';
import type { AttributeReader } from './game/attribute-reader.ts';
import type { Presenter, PresenterServices } from './presenter.ts';
import type { Replay } from './replay/replay.ts';
import type { DialogElement, Dialogs } from './services/dialogs.ts';
import type { Faults } from './services/faults.ts';

/**
 * Everything that the rest of the app knows of a game. `Saved` is its record and `Own` are its
 * settings. It loads with the page, so all that is large comes through the `load` methods.
 */
export interface GameDefinition<
  Saved extends SavedGame = SavedGame,
  Own = unknown,
> extends StoredGame<Saved> {
  /** Its name, a line about it, and the menu's entry that leads to it. */
  describe(words: Words): { title: string; about: string; invitation: string };
  /** A few cards that stand for it, in move text. They are fanned, unless each has a CSS transform. */
  readonly emblem: string;
  readonly emblemPoses?: readonly string[];
  readonly attributes?: GameAttributes<Own>;
  /** Those of its settings that the Settings dialog offers. */
  readonly switches: readonly SwitchName[];
  readonly hasBots?: boolean;
  load(record?: Saved): Promise<GameModule<Saved, Own>>;
  loadPages(): Promise<GamePages<Saved>>;
  /** Whether people on other devices are playing this record too. */
  isShared?(record: Saved): boolean;
  /** For the attribute `deal="daily"`. */
  dailyDeal?(date: string): number;
  /** For the attribute `position`. Resolves to whether the code could be read. */
  openPosition?(controller: GameStarter, code: string): Promise<boolean>;
}

type Switches<Key> = Key extends `settings.${infer Name}.note` ? Name : never;
export type SwitchName = Switches<keyof typeof dialogsWords>;

/** The attributes of `<kc-game>` that belong to one game. */
export interface GameAttributes<Own> {
  readonly names: readonly string[];
  /** The settings that they ask for. `first` says that the page has just loaded. */
  read(reader: AttributeReader, first: boolean): Partial<Own>;
}

export interface GameModule<Saved extends SavedGame = SavedGame, Own = unknown> extends GamePlay<
  Saved,
  Own
> {
  /** `session` is one that this module created. */
  createPresenter(session: Session, services: PresenterServices<Own>): Presenter;
  /** The player has chosen this game, and it is on the table. It may deal anew, or ask how they want to play. */
  chosen?(
    session: Session,
    services: Pick<PresenterServices, 'controller' | 'dialogs'>,
  ): Promise<void>;
}

type GameStarter = Pick<GameController, 'saves' | 'open' | 'start' | 'resume'>;

/** What a game shows away from the table. It loads when one of these is first opened. */
export interface GamePages<Saved extends SavedGame = SavedGame> {
  /** Its rules. `playing` is the game on the table, if it is of this kind. */
  help(words: Words, playing?: Saved): HelpSection[];
  readonly history: GameHistory<Saved>;
}

export interface SharingServices<Own = unknown> {
  readonly controller: GameStarter;
  readonly preferences: Preferences<Own>;
  readonly words: Words;
  readonly faults: Faults;
  readonly dialogs: Dialogs;
}

/** Plays a game between devices. `open` and `join` put it on the table, or reject with the cause. */
export interface GameSharing<Saved extends SavedGame = SavedGame, Own = unknown> extends GameModule<
  Saved,
  Own
> {
  /** Resolves to the invitation. */
  open(services: SharingServices<Own>): Promise<string>;
  join(services: SharingServices<Own>, invitation: string, name?: string): Promise<void>;
  /** Opens a table or, given an invitation, joins one. An empty invitation is asked for. */
  dialog(services: Pick<SharingServices, 'preferences'>, invitation?: string): DialogElement;
  /** What set-up has to say before a table is opened. */
  setupSection(services: SharingServices<Own>, setup: DialogElement): SharingSection;
}

export interface SharingSection {
  /** No table can be opened until something here has been seen to. */
  readonly isBlocking?: boolean;
  render(): unknown;
}

export interface HelpSection {
  readonly heading: string;
  /** A picture of some cards going onto others. `?` is a card that lies face down. */
  readonly figure?: readonly [from: string, onto: string];
  readonly paragraphs?: readonly string[];
  readonly items?: readonly string[];
}

/** What the statistics, the history and backups need to know of a game's records. */
export interface GameHistory<Saved extends SavedGame = SavedGame> {
  /** The rows of its statistics, in order. */
  readonly groups: readonly string[];
  /** The group whose games are nobody's own, and so are listed but not counted. */
  readonly uncounted?: string;
  /** The row that a game counts in; or several, with spaces between. */
  groupOf(record: Saved): string;
  groupName(group: string, words: Words): string;
  groupsHeading(words: Words): string;
  /** Replays all of a record. Returns the field that the rules contradict, if there is one. */
  verify(record: Saved): Task<string | undefined>;
  /** Each deal of a finished game, as it led to the result. Undefined if its moves do not. */
  replays(record: Saved, words: Words): Task<Replay[] | undefined>;
  /** The time and the moves of a win say nothing about the player. */
  readonly untimed?: boolean;
  /** For a game of several players: a section of the statistics about each of them, if there are any. */
  people?(
    services: Pick<PresenterServices, 'words' | 'preferences' | 'controller'>,
  ): Promise<HTMLElement | undefined>;
  /** For a game of several players: who won, and by what score. */
  standings?(
    record: Saved,
    services: Pick<PresenterServices, 'words' | 'preferences'>,
  ): Task<Standings | undefined>;
}

/** A game's definition, with its history loaded. */
export type CountedGame = GameDefinition & GameHistory;

export async function loadCounted(game: GameDefinition): Promise<CountedGame> {
  return { ...game, ...(await game.loadPages()).history };
}

export interface Standings {
  readonly winners: string;
  readonly score: string;
}
