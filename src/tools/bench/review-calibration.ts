// Compares the chance to win with how often the fair player then wins, on deals not trained on.
import { seededRandom } from '../../core/shuffle.ts';
import { complete } from '../../core/task.ts';
import { isWon, startSolitaire } from '../../games/solitaire/rules/rules.ts';
import { KNOWN_STOCK, solitaireView } from '../../games/solitaire/rules/view.ts';
import { chance } from '../../games/solitaire/search/chance/chance.ts';
import { FULL_STOCK } from '../../games/solitaire/search/stock.ts';
import { PLAYERS, playFairly, type Game } from '../players/solitaire.ts';
import { percent, withProgress } from '../terminal/output.ts';

const TENTHS = 10;
/** In a tenth with fewer games than this, chance alone often makes a gap of 5 points. */
const ENOUGH_GAMES = 200;
const CARELESS = [PLAYERS.hurried, PLAYERS.tidy, PLAYERS.plain];

/** How many times the fair player takes over each careless game. */
const TAKEOVERS = 2;

interface Forecast {
  readonly deal: number;
  readonly said: number;
  readonly won: boolean;
}

const forecast = (deal: number, from: Game, end: Game): Forecast => ({
  deal,
  said: complete(chance(solitaireView(from.state))),
  won: isWon(end.state),
});

/** The first position with this many cards left in the stock. */
const withStock = (game: Game, left: number): Game =>
  game.seek(game.steps.findIndex(({ state }) => state.d.length === left));

function table(title: string, forecasts: readonly Forecast[]): string[] {
  const rows = Array.from({ length: TENTHS }, (_, tenth) => {
    const within = forecasts.filter(({ said }) => Math.floor(said * TENTHS) === tenth);
    const games = new Set(within.map(({ deal }) => deal)).size;
    const said = within.reduce((sum, one) => sum + one.said, 0);
    const won = within.filter((one) => one.won).length;
    const gap = ((100 * (won - said)) / within.length).toFixed(1);
    const figures = `said ${percent(said, within.length)}, won ${percent(won, within.length)}, gap ${gap}`;
    const few = games < ENOUGH_GAMES ? ' (too few)' : '';
    return `  ${TENTHS * tenth}% up: ${games} games${few}${games ? `, ${figures}` : ''}`;
  });
  return [title, ...rows];
}

export function calibrate(deals: number): string[] {
  const random = seededRandom(1);
  const careful: Forecast[] = [];
  const careless: Forecast[] = [];
  let wins = 0;
  for (const deal of withProgress(Array.from({ length: deals }, (_, place) => place + 1))) {
    const game = playFairly(startSolitaire(deal));
    wins += Number(isWon(game.state));
    for (let left = FULL_STOCK; left > KNOWN_STOCK; left--) {
      careful.push(forecast(deal, withStock(game, left), game));
    }
    for (const played of CARELESS.map((player) => player(deal))) {
      for (let count = 0; count < TAKEOVERS; count++) {
        const left = FULL_STOCK - 1 - Math.floor(random() * (FULL_STOCK - 1 - KNOWN_STOCK));
        const from = withStock(played, left);
        careless.push(forecast(deal, from, playFairly(from)));
      }
    }
  }
  return [
    `The chance to win, on deals 1 to ${deals}`,
    `The fair player won ${wins} (${percent(wins, deals)})`,
    ...table('Careful games, at the start of every turn', careful),
    ...table('Careless games, which the fair player takes over at random turns', careless),
  ];
}
