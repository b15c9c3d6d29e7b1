// A phone in Node: the real controller, saves, session and presenter, on a fake relay and clock.
import { afterEach, beforeEach, vi } from 'vitest';
import { seededRandom } from '../../src/core/shuffle.ts';
import { phonesModule } from '../../src/games/family/features/phones/module.ts';
import { familyGame } from '../../src/games/index.ts';
import { Words } from '../../src/i18n/words.ts';
import { GameController } from '../../src/play/controller.ts';
import { memoryStore } from '../../src/storage/store.ts';
import { localSearcher } from './solitaire-session.js';

const words = new Words();

/** Secrets, devices and deals then follow from these random numbers. */
export const drawFrom = (random) =>
  vi.stubGlobal('crypto', { getRandomValues: (bytes) => bytes.map(() => random() * 256) });

export function useFakeClock() {
  beforeEach(() => {
    vi.useFakeTimers();
    drawFrom(seededRandom(1));
    // A dialog is then no more than the fields that it was made with.
    vi.stubGlobal('document', { title: 'Kings Corner', createElement: () => ({}) });
    vi.stubGlobal('navigator', {});
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

export const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** Lets time pass until a promise has settled. */
export async function settle(promise, seconds = 60) {
  let done = false;
  promise.finally(() => (done = true)).catch(() => {});
  for (let waited = 0; !done && waited < seconds; waited += 0.1) await pass(0.1);
  if (!done) throw new Error(`No answer in ${seconds} s`);
  return promise;
}

export const setupOf = (names, rules) => ({
  seats: names.map((name) => (name === 'bot' ? { name: '', bot: 'normal' } : { name })),
  ...{ target: 25, kingsFirst: false, drawAtEnd: false, ...rules },
});

export class Phone {
  /** All that a screen reader was told, and anything that went wrong in the game itself. */
  heard = [];
  faults = [];

  constructor(link, store = memoryStore()) {
    Object.assign(this, { link, store });
  }

  /** Opens the app, on the game that it last had. */
  async start() {
    const sharing = (this.sharing = phonesModule(async () => this.link, true));
    const game = {
      ...familyGame,
      load: async (record) => (record?.phones ? sharing : familyGame.load()),
    };
    const controller = (this.controller = new GameController([game], localSearcher(), (event) => {
      if (event.type === 'threw' || event.type === 'fault')
        this.faults.push(event.error ?? event.code);
      if (event.type === 'session')
        this.presenter = controller.module?.createPresenter(controller.session, this.services);
    }));
    this.services = {
      ...{ controller, words, preferences: controller.preferences },
      announcer: { announce: (text) => this.heard.push(words.spoken(text)), forgetSecrets() {} },
      dialogs: { open: (dialog) => (this.dialog = dialog), offer() {}, close() {} },
      faults: { caught: (error) => this.faults.push(error) },
      screen: { redraw() {}, shake() {}, celebrate() {} },
      results: { additions: async () => [] },
    };
    await controller.useStore(this.store);
    controller.preferences.impose({ familyToured: true });
    controller.setPresence('visible');
    if (await controller.saves.current('family')) await controller.open('family');
    return this;
  }

  async stop() {
    this.controller.setPresence('away');
    await this.controller.saves.store.settled;
  }

  get session() {
    return this.controller.session;
  }

  get moves() {
    return this.session.log.moves;
  }

  open(setup) {
    this.controller.preferences.change({ table: setup });
    return this.sharing.open(this.services);
  }

  join(invitation, name) {
    return this.sharing.join(this.services, invitation, name);
  }

  /** The words in the header and the bar. */
  get says() {
    const { remark, prompt, heading } = this.presenter;
    const { text, detail = '' } = remark ?? prompt;
    return words.spoken([...heading.tags.map((tag) => tag.text), text, detail].join(' '));
  }

  /** The buttons in the bar and on the hand's cover that can be pressed. */
  get buttons() {
    const { prompt, primary, cover } = this.presenter;
    const all = [...(prompt.actions ?? []), prompt.dismiss, primary, ...(cover?.actions ?? [])];
    return all.filter((button) => button && !button.disabled);
  }

  press(label) {
    const button = this.buttons.find((one) => one.label === label);
    if (!button) throw new Error(`No "${label}" where it says: ${this.says}`);
    return button.run();
  }

  /** Plays its own turn to the end, if it has one. Returns the moves. */
  playTurn() {
    const { session } = this;
    const { turn } = session.log.state;
    const made = [];
    while (session.personToMove && session.log.state.turn === turn) {
      made.push(session.log.rules.legalMoves(session.log.state)[0]);
      session.play(made.at(-1));
    }
    return made;
  }
}

/** Phones that have each taken the seat of their name. The first opens the table. */
export async function seatEveryone(relay, names, rules) {
  const people = names.filter((name) => name !== 'bot');
  const phones = await Promise.all(people.map(() => new Phone(relay.link()).start()));
  const invitation = await settle(phones[0].open(setupOf(names, rules)));
  for (const [place, phone] of phones.entries())
    if (place) await settle(phone.join(invitation, people[place]));
  await pass(1);
  return Object.assign(phones, { invitation });
}

/** Has these phones take their turns until something holds. */
export async function playUntil(phones, holds) {
  for (let turns = 0; !holds(); turns++) {
    if (turns > 2000) throw new Error(`Stuck at: ${phones.map(({ says }) => says).join(' / ')}`);
    for (const phone of phones) phone.playTurn();
    await pass(0.5);
  }
}
