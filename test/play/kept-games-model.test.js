// The rule: every position that a player left can be reached again, and every game counts once.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUnfinished } from '../../src/core/stage.ts';
import { gather } from '../../src/features/backup/transfer.ts';
import { startPlayer } from '../support/player.js';
import { soaked } from '../support/soak.js';

const PEOPLE = {
  seats: [{ name: '' }, { name: '', bot: 'easy' }],
  target: 10,
  kingsFirst: false,
  drawAtEnd: false,
};
const positionOf = ({ deal, moves, undone, hands = [] }) => [hands.length, deal, moves, undone];
const isSolitaire = ({ player }) => player.record.game === 'solitaire';

/** The model knows only what a player would remember: each game that they moved in, and where. */
function remember(world, moved) {
  const { record } = world.player;
  const known = world.games.get(record.id);
  if (moved || known)
    world.games.set(record.id, { ...record, lineage: world.lineage.get(record.id) ?? record.id });
}

/** Plays in every seat, so that nothing happens by itself. */
function move(world, pick) {
  const { session } = world.player.controller;
  const moves = session.log.rules.legalMoves(session.log.state);
  if (!moves.length) return;
  if (isSolitaire(world)) session.play(moves[pick % moves.length]);
  else session.playAutomatic(moves[pick % moves.length]);
  remember(world, true);
}

const ACTIONS = {
  deal: ({ player }, pick) => player.controller.open('solitaire', 1 + (pick % 3)),
  newDeal: ({ player }) => player.controller.newDeal(),
  match: ({ player }, pick) => player.controller.start('family', 1 + pick, { table: PEOPLE }),
  async replay(world) {
    const { id, game } = world.player.record;
    await world.player.controller.replay();
    if (game === 'family') world.lineage.set(world.player.record.id, world.lineage.get(id) ?? id);
  },
  move,
  async lose(world) {
    const { controller } = world.player;
    if (!isSolitaire(world)) {
      while (!controller.session.handOver) move(world, 0);
      return;
    }
    while (controller.session.log.state.d.length) world.player.play('d');
    remember(world, true);
    // Lets the search for a way on give its answer.
    await controller.saves.store.settled;
    await new Promise(setImmediate);
  },
  rewind({ player }, pick) {
    player.controller.session.seek(pick);
  },
  link: ({ player }, pick) => player.link(1 + (pick % 3), pick % 2 ? 'd' : 'd d'),
  daily: ({ player }, pick) => player.daily(`2026-01-0${1 + (pick % 2)}`),
  goBack: ({ player }) => player.goBack && player.controller.resume(player.goBack),
  async export(world) {
    world.player.controller.sync();
    world.file = structuredClone(await gather(world.player.controller.saves));
  },
  import: ({ player, file }) => file && player.import(file),
  async reload(world) {
    const { game } = world.player.record;
    await world.player.leave();
    world.player = await startPaused(world.player);
    await world.player.controller.open(game);
  },
};

/** With its bots at rest: the model moves for them. */
async function startPaused(options) {
  const player = await startPlayer(options);
  player.controller.preferences.pace = () => 2 ** 30;
  return player;
}

async function expectRule({ player, games }) {
  const { saves } = player.controller;
  for (const name of ['solitaire', 'family']) {
    const { all, history } = await player.statistics(name);
    const current = await saves.current(name);
    const mine = [...games.values()].filter(({ game }) => game === name);
    const lineageOf = (id) => games.get(id)?.lineage;
    const stored = new Map((await saves.games(name)).map((record) => [record.id, record]));
    for (const left of mine) {
      const record = stored.get(left.id);
      expect(record && positionOf(record)).toEqual(positionOf(left));
      const inHistory = history.some(({ id }) => lineageOf(id) === left.lineage);
      expect(record.id === current?.id || isUnfinished(record) || inHistory).toBe(true);
    }
    const ended = new Set(mine.filter(({ result }) => result).map(({ lineage }) => lineage));
    expect(history).toHaveLength(ended.size);
    const begun = new Set(mine.map(({ lineage }) => lineage));
    // A match in which not everyone has had a turn is kept, but has not begun.
    expect(all.played).toBeLessThanOrEqual(begun.size);
    if (name !== 'solitaire') continue;
    const going = begun.has(current?.id) && !ended.has(current.id);
    expect(all.played).toBe(begun.size - Number(going));
  }
}

test('random play loses no position, and counts no game twice', async () => {
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(ACTIONS), 'move', 'move', 'lose'),
    fc.nat(30),
  );
  const ended = new Set();
  async function holds(steps) {
    const world = { player: await startPaused(), games: new Map(), lineage: new Map() };
    await world.player.controller.open('solitaire', 1);
    try {
      for (const [action, pick] of steps) {
        await ACTIONS[action](world, pick);
        await new Promise(setImmediate);
        // Only an import may move a game without the player, and then only on to later moves.
        if (action !== 'import') remember(world, false);
        else await followImport(world);
        await expectRule(world);
        if (world.player.record.result) ended.add(world.player.record.game);
      }
    } finally {
      await world.player.leave();
    }
  }
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), holds), {
    seed: 11,
    numRuns: soaked(25),
  });
  expect([...ended].sort()).toEqual(['family', 'solitaire']);
});

/** A copy in the file stands only if it holds every move of the one here. */
async function followImport({ player, games }) {
  const logOf = ({ hands = [], moves, undone }) =>
    [...hands.map((hand) => hand.moves), moves, undone].join(' ').replace(/ +/g, ' ').trim();
  for (const [id, known] of games) {
    const stored = await player.controller.saves.game(known.game, id);
    if (logOf(stored).startsWith(logOf(known)))
      games.set(id, { ...stored, lineage: known.lineage });
  }
}
