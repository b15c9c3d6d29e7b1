import { expect, test } from 'vitest';
import { puzzleAt } from '../../../../../src/games/solitaire/features/puzzles/puzzles.ts';
import { finishingMoves, startSolitaire } from '../../../../../src/games/solitaire/rules/rules.ts';
import { PHONE } from '../../../../../src/tools/browser/launch.js';
import { solveChecked } from '../../../../../src/tools/players/solitaire.ts';
import { useApp } from '../../../../support/app.js';
import { axeViolations } from '../../../../support/axe.js';
import { reload, whenSaved } from '../../../../support/page.js';
import { dialogOf, openFromHome, press } from '../../../../support/screens.js';
import { expectShown, playByKeys } from '../../../../support/table-dialog.js';

const app = useApp();

test('a puzzle that is half done is kept, and a solved one stays solved', async () => {
  const { deal, moves } = puzzleAt(1);
  const start = startSolitaire(deal).replay(moves).log;
  const steps = start.replay(solveChecked(start).moves).log.steps.slice(moves.length + 1);
  const way = steps.filter(({ previous }) => !finishingMoves(previous.state).length);

  const page = await app.open('?deal=4', PHONE);
  await openFromHome(page, 'Puzzles');
  await press(page, 'Play puzzle 1');
  await press(dialogOf(page), 'Hint');
  await expectShown(page, /This wins/);
  expect(await axeViolations(page)).toEqual([]);
  const [first, ...rest] = way.map(({ move }) => move);
  await playByKeys(page, [first]);
  await whenSaved(page);
  await reload(page);
  await openFromHome(page, 'Puzzles');
  await press(page, 'Go on with puzzle 1');
  await playByKeys(page, rest);
  await expectShown(page, /Solved!/);
  await press(page, 'All puzzles');
  await expectShown(page, /solved 1 of 120/);
  await whenSaved(page);
  await reload(page);
  await openFromHome(page, 'Puzzles');
  await expectShown(page, /solved 1 of 120[^]+Play puzzle 2/);
});
