import { isUnfinished } from '../../core/stage.ts';
import type { SavedGame } from '../../core/record.ts';
import type { GameController } from '../../play/controller.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Current } from './file.ts';
import type { Plan } from './transfer.ts';

type Controller = Pick<GameController, 'saves' | 'session' | 'resume'>;

/**
 * Moves the game on the table on to its imported copy, and resumes the file's games in progress
 * where none has been begun here. Returns those that were not resumed. They are marked as paused,
 * so that the statistics do not count them as abandoned.
 */
export async function resumeImported(
  controller: Controller,
  current: Current,
  { added, further }: Pick<Plan, 'added' | 'further'>,
): Promise<SavedGame[]> {
  const { saves } = controller;
  const waiting: SavedGame[] = [];
  for (const format of saves.formats) {
    const named = (records: readonly SavedGame[], id?: string): SavedGame | undefined =>
      records.find((record) => record.game === format.name && record.id === id);
    const { session } = controller;
    const onTable = session?.details.game === format.name;
    const ours = onTable ? session.record : await saves.current(format.name);
    const busy = ours && isUnfinished(ours) && format.isBegun(ours);
    const theirs = named([...added, ...further], current[format.name]);
    const next = busy ? named(further, ours.id) : (theirs ?? named(further, ours?.id));
    if (next && onTable) await controller.resume(next);
    else if (next) saves.makeCurrent(next);
    if (!theirs || theirs === next || !isUnfinished(theirs)) continue;
    saves.setAside(theirs, 'paused');
    waiting.push(theirs);
  }
  return waiting;
}

/** Goes on with a paused game. The one that it displaces is paused in turn. */
export async function swapIn(controller: Controller, paused: SavedGame): Promise<void> {
  const { saves } = controller;
  const ours = await saves.current(paused.game);
  await controller.resume(paused);
  if (ours && ours.id !== paused.id && isUnfinished(ours)) saves.setAside(ours, 'paused');
}

/** The file's choices, if they are wanted. A list is progress, so the two are joined either way. */
export function settingsToTake(ours: Settings, theirs: Settings, choices: boolean): object {
  const own: Record<string, unknown> = { ...ours };
  const lists = Object.entries(theirs).flatMap(([name, list]: [string, unknown]) =>
    Array.isArray(list) ? [[name, [...new Set([own[name] ?? [], list].flat())]] as const] : [],
  );
  // Which game was played last is a fact about this device, not a choice.
  return { ...(choices && { ...theirs, lastGame: ours.lastGame }), ...Object.fromEntries(lists) };
}
