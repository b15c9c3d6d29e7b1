// The types of `kings-corner/react`: the main entry, with `<kc-game>` made known to React's JSX.
// React is no dependency of this project, so it is `npm run check:package` that checks this file.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { EventDetails, KcGame } from './elements.ts';

export * from './elements.ts';

type Listeners = {
  [Type in keyof EventDetails as `on${Type}`]?: (event: CustomEvent<EventDetails[Type]>) => void;
};

interface Choices extends Partial<Pick<KcGame, 'game' | 'texts' | 'menuItems' | 'pageKeys'>> {
  deal?: number | string;
  mode?: 'winnable' | 'random';
  grade?: 'easy' | 'medium' | 'hard' | 'any';
  resume?: boolean;
  hands?: number | `${number}`;
  theme?: 'auto' | 'light' | 'dark';
  saving?: 'on' | 'off';
  target?: number | 'quick' | `${number}`;
}

type TextAttributes = Partial<
  Record<'storage-key' | 'hide' | 'seats' | 'rules' | 'position' | 'relay', string>
>;

export interface KcGameProps
  extends DetailedHTMLProps<HTMLAttributes<KcGame>, KcGame>, Choices, TextAttributes, Listeners {}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'kc-game': KcGameProps;
    }
  }
}
