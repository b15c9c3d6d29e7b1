import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gradeOf, isDealList, listedDeals } from '../../games/solitaire/rules/deal-list.ts';
import { GRADES, type Grade } from '../../games/solitaire/rules/grades.ts';
import { writeDealList } from '../../games/solitaire/rules/deal-list.ts';
import { startSolitaire } from '../../games/solitaire/rules/rules.ts';
import { HINT_STATES } from '../../games/solitaire/search/solver.ts';
import { UsageError, allowWords, parseCount, parseDeals } from '../terminal/arguments.ts';
import { runCommand, userPath } from '../terminal/arguments.ts';
import { Progress } from '../terminal/output.ts';
import { playGrader, solveChecked, type Outcome } from '../players/solitaire.ts';

const USAGE = 'npm run -s deals -- [DEALS] [--jobs N] [--list FILE] [--cache DIRECTORY]';
const SHIPPED_DEALS = '1-50000';
const MOST_JOBS = 256;
const OUTCOMES: readonly Outcome[] = [...GRADES, 'lost', 'unknown'];
const SAMPLE_DEALS = [1, 2, 3, 4, 5];

const ownPath = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Changes whenever the search does, so that a run never resumes from another solver's results. */
function fingerprint(): string {
  const sample = SAMPLE_DEALS.map((deal) => [
    solveChecked(startSolitaire(deal)).states,
    playGrader(deal).moves,
  ]);
  const hash = createHash('sha256').update(JSON.stringify([HINT_STATES, sample]));
  return hash.digest('hex').slice(0, 12);
}

/** A checkpoint has a line `deal outcome` for each deal. A line that was cut short is ignored. */
function readCheckpoint(file: string): Map<number, Outcome> {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const lines = text.matchAll(new RegExp(`^(\\d+) (${OUTCOMES.join('|')})$`, 'gm'));
  return new Map([...lines].map(([, deal, outcome]) => [Number(deal), outcome as Outcome]));
}

/** The grades already in the list, from deal 1. Those outside the range asked for are kept. */
function readGrades(file: string): (Grade | undefined)[] {
  const grades: (Grade | undefined)[] = [];
  if (!existsSync(file)) return grades;
  const list = readFileSync(file);
  if (!isDealList(list)) throw new UsageError(`${file} exists, and is not a list of deals.`);
  for (const deal of listedDeals(list)) grades[deal - 1] = gradeOf(list, deal);
  return grades;
}

/** Has one more process take deals from the end of `todo` until none is left. */
function runJob(todo: number[], done: (deal: number, outcome: Outcome) => void): Promise<void> {
  const job = fork(ownPath('./deals-job.ts'));
  let deal: number | undefined;
  const next = () => {
    deal = todo.pop();
    if (deal) job.send(deal);
    else job.disconnect();
  };
  job.on('message', (outcome) => {
    done(deal!, outcome as Outcome);
    next();
  });
  next();
  return new Promise((resolve, reject) => {
    job.on('exit', () => (deal ? reject(new Error(`Grading deal ${deal} failed.`)) : resolve()));
  });
}

await runCommand(USAGE, ['jobs', 'list', 'cache'], async ({ words, options }) => {
  allowWords(words, 1);
  const deals = parseDeals(words[0] ?? SHIPPED_DEALS);
  const jobs = parseCount('jobs', options.jobs ?? `${availableParallelism()}`, MOST_JOBS);
  const listFile = options.list
    ? userPath(options.list)
    : ownPath('../../games/solitaire/deals.bin');
  const cache = options.cache ? userPath(options.cache) : ownPath('../../../.cache');
  const grades = readGrades(listFile);
  for (const directory of [cache, dirname(listFile)]) mkdirSync(directory, { recursive: true });

  const checkpoint = join(cache, `deals-${fingerprint()}.txt`);
  const outcomes = readCheckpoint(checkpoint);
  const todo = deals.filter((deal) => !outcomes.has(deal)).reverse();
  console.error(`${todo.length} of ${deals.length} deals to grade; progress is in ${checkpoint}.`);
  const progress = new Progress(todo.length);
  const record = (deal: number, outcome: Outcome) => {
    appendFileSync(checkpoint, `\n${deal} ${outcome}`);
    outcomes.set(deal, outcome);
    progress.advance();
  };
  const running = Array.from({ length: Math.min(jobs, todo.length) }, () => runJob(todo, record));
  await Promise.all(running);
  progress.finish();

  for (const deal of deals) {
    const found = GRADES.find((grade) => grade === outcomes.get(deal));
    // Players' statistics are by grade, so a deal that stays listed keeps the one that it has.
    grades[deal - 1] = found && (grades[deal - 1] ?? found);
  }
  writeFileSync(`${listFile}.new`, writeDealList(grades));
  renameSync(`${listFile}.new`, listFile);
  const counts = OUTCOMES.map(
    (outcome) => `${deals.filter((deal) => outcomes.get(deal) === outcome).length} ${outcome}`,
  );
  console.error(`Wrote ${listFile}: ${counts.join(', ')}.`);
});
