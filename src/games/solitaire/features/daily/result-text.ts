import { clockText, type Words } from '../../../../i18n/words.ts';
import type { Result } from '../../../../core/record.ts';
import { dailyLabels } from './labels.ts';
import { dailyWords } from './words.ts';

export interface DailyResult {
  readonly date: string;
  readonly result: Result;
  /** The length of the solver's win, if it has found one. */
  readonly par?: number;
  readonly streak: number;
}

/** A few lines to send to friends. They name no card and no move. */
export function resultText(words: Words, { date, result, par, streak }: DailyResult): string {
  const say = words.speaker({ ...dailyWords, ...dailyLabels });
  const played = { time: clockText(result.elapsed), count: result.moveCount, par: par ?? 0 };
  return [
    `${words.say('title')}, ${words.date(date, { dateStyle: 'long' })}`,
    say(par ? 'daily.result.par' : 'daily.result', played),
    say(result.aided ? 'daily.aided' : 'daily.unaided'),
    ...(streak ? [say('daily.kept', { count: streak })] : []),
  ].join('\n');
}
