// The portraits that people choose from. Their grounds are deep, where those of the bots are pale.
import { CREAM, INK, SHOULDERS, eyes, fill, line, oval, pair } from './drawing.ts';

const PINK = '#f3a5b1';
const smile = (y: number) => line(`M32 ${y}v2q-2 4-6 1m6-1q2 4 6 1`, 1.4);

export const ANIMALS = {
  bear: {
    ground: '#2f7030',
    draw: () => [
      fill('#8a5630', SHOULDERS + pair(15, 17, 7.5)),
      fill('#e3b583', pair(15, 17, 4)),
      fill('#a96d3d', oval(32, 34, 20, 19)),
      fill('#f0d2a8', oval(32, 41, 9.5, 8)),
      eyes(8.5, 30),
      fill(INK, oval(32, 38, 3.8, 2.7)),
      smile(40),
    ],
  },
  rabbit: {
    ground: '#b02552',
    draw: () => [
      fill('#e6dfd8', SHOULDERS),
      fill('#fff', pair(8, 17, 5.5, 14)),
      fill(PINK, pair(8, 16, 2.5, 9.5)),
      fill('#fff', oval(32, 40, 18, 15.5)),
      fill('#fbd3d8', pair(12, 44, 3.4, 2.4)),
      eyes(7.5, 37),
      fill('#e0707f', 'M29.3 41h5.4L32 44z'),
      smile(43),
    ],
  },
  panda: {
    ground: '#0d7f7a',
    draw: () => [
      fill(INK, SHOULDERS + pair(15, 17, 7.5)),
      fill('#fff', oval(32, 34, 20.5, 18.5)),
      fill(INK, pair(9, 32, 5.4, 6.6) + oval(32, 40, 3.6, 2.5)),
      fill('#fff', pair(8.4, 31.5, 3)),
      eyes(8.4, 31.5, 1.9),
      smile(42),
    ],
  },
  frog: {
    ground: '#1f5fa8',
    draw: () => [
      fill('#5aa83a', SHOULDERS),
      fill('#7cc94f', oval(32, 37, 23, 16) + pair(12, 21, 8.5)),
      fill('#fff', pair(12, 21, 5.6)),
      eyes(11.5, 21.5, 2.9),
      fill('#f5a98a', pair(17, 37, 3.4, 2.4)),
      fill(INK, pair(2.6, 32, 0.9)),
      line('M19 39q13 13 26 0', 1.8),
    ],
  },
  lion: {
    ground: '#6240ad',
    draw: () => [
      fill('#e9a63c', SHOULDERS),
      fill(
        '#b9541a',
        oval(32, 15, 10) +
          pair(13, 20, 10) +
          pair(17, 33, 9.5) +
          pair(12, 45, 10) +
          oval(32, 49, 9),
      ),
      fill('#f8c65a', oval(32, 33, 16, 16.5) + pair(12, 20, 4.5)),
      fill(CREAM, oval(32, 41, 8.5, 6.5)),
      eyes(7, 30),
      fill('#6e3f22', 'M28 36h8l-4 4.5z'),
      smile(40),
    ],
  },
  penguin: {
    ground: '#2b8fc9',
    draw: () => [
      fill('#27324a', SHOULDERS + oval(32, 32, 20, 21)),
      fill('#fff', pair(7.5, 31, 8.5, 10) + oval(32, 40, 15, 10.5) + oval(32, 66, 13, 11)),
      fill('#fbc4b6', pair(11.5, 39, 3, 2.2)),
      eyes(7.5, 31),
      fill('#f78c2a', 'M26 37q6-4 12 0l-6 7z'),
    ],
  },
  pig: {
    ground: '#3d4f9c',
    draw: () => [
      fill('#ec8f9f', SHOULDERS + 'M13 27 11 10l17 7zm38 0 2-17-17 7z'),
      fill('#f9b9c2', oval(32, 34, 20, 18.5)),
      fill('#ec8394', oval(32, 38.5, 8.5, 6)),
      fill('#8f3449', pair(3, 38.5, 1.4, 2.2)),
      eyes(9.5, 29),
      line('M27 47q5 3 10 0', 1.4),
    ],
  },
  koala: {
    ground: '#b4480f',
    draw: () => [
      fill('#8d97a6', SHOULDERS + pair(18, 22, 10.5)),
      fill('#f1dfe2', pair(18.5, 23, 6)),
      fill('#b3bcc8', oval(32, 35, 18.5, 17.5)),
      eyes(10, 33, 2.2),
      fill(INK, oval(32, 37, 4.6, 6.6)),
      line('M28 46.5q4 2.5 8 0', 1.4),
    ],
  },
  monkey: {
    ground: '#c08a12',
    draw: () => [
      fill('#5e3a24', SHOULDERS + pair(20, 33, 7)),
      fill('#f2c9a0', pair(20.5, 33, 4)),
      fill('#74492d', oval(32, 32, 18.5, 20)),
      fill('#f7d7b3', pair(6, 29, 7.5, 8) + oval(32, 41, 13, 9.5)),
      eyes(6, 29.5),
      fill(INK, pair(1.8, 37, 0.9)),
      line('M25 41.5q7 7 14 0', 1.6),
    ],
  },
};

export type Animal = keyof typeof ANIMALS;

export const isAnimal = (name?: string): name is Animal =>
  Object.keys(ANIMALS).includes(name ?? '');
