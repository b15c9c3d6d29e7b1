export { reviewDialog } from './dialog.ts';
export { judgeStored } from './judge-stored.ts';
export { progressSection } from './progress-section.ts';
export { warning } from './warning.ts';
