import { writeFileSync } from 'node:fs';
import { listedDeals, writeDealList, type Grade } from '../engine/solitaire/deal-list.ts';
import { parseDeals, runCommand } from './arguments.ts';
import { Progress } from './output.ts';
import { gradeDeal } from './solitaire-games.ts';

await runCommand('npm run -s deals -- DEALS', [], ({ words }) => {
  const deals = parseDeals(words[0]);
  const progress = new Progress(deals.length);
  const grades: (Grade | undefined)[] = [];
  for (const deal of deals) {
    grades[deal - 1] = gradeDeal(deal);
    progress.advance();
  }
  const list = writeDealList(grades);
  writeFileSync(new URL('../data/deals.bin', import.meta.url), list);
  progress.finish(`Listed ${listedDeals(list).length} of ${deals.length} deals.`);
});
