// A third game, which the app does not have: turn three cards from the stock, and win.
import * as v from 'valibot';
import { Log } from '../../src/core/log.ts';
import { isUntouched } from '../../src/core/stage.ts';
import { blankRecord, commonFields } from '../../src/core/record.ts';
import { faceDown, faceUp } from '../../src/core/scene.ts';
import { deckOf } from '../../src/core/shuffle.ts';
import { Session } from '../../src/play/session.ts';
import { Input } from '../../src/ui/input.ts';
import { NO_HINT, Presenter } from '../../src/ui/presenter.ts';

const GOAL = 3;
const rules = {
  legalMoves: (turned) => (turned < GOAL ? ['d'] : []),
  play: (turned, move) =>
    move === 'd' && turned < GOAL ? { move, state: turned + 1 } : { refused: 'notAMove' },
};
const dealt = (deal) => ({ ...blankRecord(deal), game: 'tiny' });

class TinySession extends Session {
  get status() {
    return this.log.state === GOAL ? 'won' : 'playing';
  }
  get outcome() {
    return this.status === 'won' ? 'won' : undefined;
  }
  again() {
    return dealt(this.details.deal);
  }
  async proceed() {}
  describeTable() {
    const deck = deckOf(this.details.deal);
    const turned = this.log.state;
    const piles = [
      { name: 'c', place: 4, cards: faceUp(deck, deck.slice(0, turned)) },
      { name: 'd', place: 'tray', cards: faceDown(deck, deck.slice(turned)), lifts: 'top' },
    ];
    return { piles, moves: rules.legalMoves(turned) };
  }
}

class TinyPresenter extends Presenter {
  heading = { title: 'Three cards', tags: [], facts: [] };
  input = new Input(this.session, this);
  get situation() {
    return { text: `${GOAL - this.session.log.state} to go` };
  }
  hint = async () => NO_HINT;
  explain = () => 'Turn a card.';
  narrate = () => 'Turned.';
}

export const tinyGame = {
  name: 'tiny',
  schema: v.object({ ...commonFields, game: v.literal('tiny') }),
  isBegun: (record) => !isUntouched(record),
  settings: {},
  switches: [],
  emblem: 'AS 2S 3S',
  describe: () => ({ title: 'Three cards', about: 'Turn them.', invitation: 'Play three cards' }),
  load: async () => ({
    deal: (_, deal = 1) => dealt(deal),
    createSession: (record, services) => new TinySession(record, Log.start(rules, 0), services),
    createPresenter: (session, services) => new TinyPresenter(session, services),
  }),
};
