import type { TemplateResult } from 'lit';
import { rankOf, suitOf, type Card } from '../../core/cards.ts';
import type { FamilyTable } from '../../core/record.ts';
import type { Presence, Services } from '../../play/session.ts';
import { Saves } from '../../storage/saves.ts';
import { readSettings, type Settings } from '../../storage/settings.ts';
import { memoryStore, type Store } from '../../storage/store.ts';
import type { KcTable } from '../table/kc-table.ts';

import { commonWords } from '../../i18n/en/common.ts';
import { Dealer } from '../../play/controller.ts';
import type { ErrorCode, EventDetails } from './events.ts';
import type { Cue } from '../services/feedback.ts';
import { Notices, type MenuItem, type Notice } from '../message.ts';
import type { Panel } from '../dialogs/dialog.ts';
import type { PanelName } from '../dialogs/registry.ts';
import type { Presenter } from '../presenter.ts';
import { LazySearcher } from './searcher.ts';
import { chip, mapTokens, speaker, type Say, type Texts, type Values } from '../../i18n/words.ts';

/** What the parts of the game need of the element that shows them. */
export interface Stage {
  update(): void;
  emit<Type extends keyof EventDetails>(type: Type, detail: EventDetails[Type]): void;
  table(): KcTable | null;
  texts(): Texts | undefined;
  menuItems(): readonly MenuItem[];
  /** Opens a dialog, in place of any that is open. */
  open(panel: PanelName | Panel): Promise<void>;
  /** Opens a dialog that the player has not asked for, unless another is open. */
  offer(panel: PanelName): Promise<void> | undefined;
  close(): void;
}

const TEMPO = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const PACE_MS = { card: 260, finish: 110, watch: 650, bot: 800 };
const PASSING_NOTICE_MS = 4000;
/** Older announcements stay a while, as a screen reader may not have reached them. */
const ANNOUNCEMENTS_KEPT = 4;

/** What the parts of one `<kc-game>` share: settings, saves, words, and the game on the table. */
export class Room implements Services {
  readonly searcher = new LazySearcher();
  readonly dealer = new Dealer(this);
  readonly notices = new Notices();
  readonly say = this.speaker(commonWords);
  presenter?: Presenter;
  presence: Presence = 'away';
  reducedMotion = false;
  settings = readSettings({});
  /** A secret one was made while a hand that must later be hidden was on show. */
  announcements: { readonly text: string; readonly secret?: boolean }[] = [];
  /** What the host page asks of the family game's table, until the player sets up another. */
  askedTable: Partial<FamilyTable> = {};
  saves = this.savesIn(memoryStore());

  private chosen = this.settings;
  /** The host page's choices, which hold until the player makes others. */
  private imposed: Partial<Settings> = {};

  constructor(readonly stage: Stage) {}

  async useStore(store: Store): Promise<void> {
    this.saves = this.savesIn(store);
    await this.readSettings();
  }

  private async readSettings(): Promise<void> {
    this.chosen = await this.saves.settings();
    this.impose({});
  }

  change(changed: Partial<Settings>): void {
    this.chosen = { ...this.chosen, ...changed };
    this.saves.saveSettings(this.chosen, changed);
    this.impose(Object.fromEntries(Object.keys(changed).map((name) => [name, undefined])));
  }

  /** A setting given as undefined goes back to the player's choice. */
  impose(settings: Partial<Settings>): void {
    const entries = Object.entries({ ...this.imposed, ...settings });
    this.imposed = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    this.settings = { ...this.chosen, ...this.imposed };
    this.presenter?.settingsChanged();
    this.stage.update();
  }

  setPresence(presence: Presence): void {
    this.presence = presence;
    this.presenter?.session.setPresence(presence);
    this.saves.store.rest(presence === 'away' || presence === 'hidden');
    if (presence === 'away') this.searcher.stop();
  }

  pace(kind: keyof typeof PACE_MS): number {
    const { speed, botPace } = this.settings;
    if (kind === 'card' && this.reducedMotion) return 0;
    // Watching is for learning, so it is never too quick to follow.
    const tempo =
      kind === 'watch' ? TEMPO[speed] || TEMPO.fast : TEMPO[kind === 'bot' ? botPace : speed];
    return PACE_MS[kind] * tempo;
  }

  speaker<Words extends Record<string, string>>(words: Words): Say<Words> {
    return speaker(words, () => this.stage.texts());
  }

  rankName(rank: number): string {
    return this.say('ranks').split(',')[rank];
  }

  cardName(card: Card): string {
    const suit = this.say('suits').split(',')[suitOf(card)];
    return this.say('card', { rank: this.rankName(rankOf(card)), suit });
  }

  pileName(name: string): string {
    return this.say(`pile.${name}` as keyof typeof commonWords);
  }

  /** A sentence with its cards drawn. */
  rich(text: string): (string | TemplateResult)[] {
    return mapTokens(text, (card) => chip(card, this.cardName(card)));
  }

  /** Tells a screen reader, once. */
  announce(sentence: string): void {
    const text = mapTokens(sentence.trim(), (card) => this.cardName(card)).join('');
    this.announcements = [...this.announcements, { text, secret: this.presenter?.secretive }].slice(
      -ANNOUNCEMENTS_KEPT,
    );
    this.stage.update();
  }

  notify(notice: Notice): void {
    this.notices.add(notice);
    this.announce(notice.text);
    if (notice.passing) setTimeout(() => this.dismiss(notice.text), PASSING_NOTICE_MS);
  }

  dismiss(noticeText: string): void {
    this.notices.remove(noticeText);
    this.stage.update();
  }

  /** Tells the host page and the player. A bad attribute is not the player's business. */
  report(code: ErrorCode, values?: Values): void {
    const message = this.say(`error.${code}`, values);
    if (code !== 'attribute' && code !== 'restore') this.notify({ text: message });
    this.stage.emit('kc-error', { code, message });
  }

  /** Resolves to a lazily loaded module, or says that it could not be had. */
  async load<Module>(loading: Promise<Module>): Promise<Module | undefined> {
    return loading.catch(() => void this.report('load'));
  }

  cue(cue: Cue): void {
    const { settings } = this;
    if (!settings.sound && !settings.vibration) return;
    import('../services/feedback.ts')
      .then(({ playCue }) => playCue(cue, settings))
      .catch(console.warn);
  }

  private savesIn(store: Store): Saves {
    // A store that comes and goes, or a list with many bad records, is still one notice.
    const told = new Set<ErrorCode>();
    const reportOnce = (code: ErrorCode): void => {
      if (!told.has(code)) this.report(code);
      told.add(code);
    };
    return new Saves(store, {
      working: (working) => {
        if (!working) reportOnce('storage');
        else this.notices.remove(this.say('error.storage'));
        // The settings may be among what could not be read.
        if (working && this.saves.store.missedReads) void this.readSettings();
        this.stage.update();
      },
      fault: reportOnce,
      overtaken: (record) => void this.dealer.catchUp(record),
    });
  }
}
