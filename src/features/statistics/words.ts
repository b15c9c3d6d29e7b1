import type { GameName } from '../../core/record.ts';
import type { Room } from '../../ui/game/room.ts';
import type { Group } from './entry.ts';

export const recordWords = {
  'outcome.won': 'Won',
  'outcome.aided': 'Won with help',
  'outcome.watched': 'Solver’s win',
  'outcome.lost': 'Lost',
  'outcome.open': 'Unfinished',
  'solitaire.group.easy': 'Easy',
  'solitaire.group.medium': 'Medium',
  'solitaire.group.hard': 'Hard',
  'solitaire.group.daily': 'Daily',
  'solitaire.group.other': 'Ungraded',
  'family.group.easy': 'Easy bot',
  'family.group.normal': 'Normal bot',
  'family.group.hard': 'Hard bot',
  'family.group.other': 'Shared table',
};

export const groupName = (room: Room, game: GameName, group: Group): string =>
  room.speaker(recordWords)(`${game}.group.${group}` as keyof typeof recordWords);
