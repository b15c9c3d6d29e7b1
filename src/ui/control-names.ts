/** The controls that a host page can hide. */
export const CONTROLS = [
  'header',
  'menu',
  'help',
  'bar',
  'tools',
  'new',
  'look',
  'pick',
  'undo',
  'redo',
  'hint',
] as const;
export type Control = (typeof CONTROLS)[number];
