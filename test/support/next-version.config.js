import { mergeConfig } from 'vite';
import config from '../../vite.config.ts';

const renameEveryFile = { rolldownOptions: { output: { hashCharacters: 'hex' } } };
const marker = { tag: 'meta', attrs: { name: 'next-version' } };

/** A later release of the app: it shares no script with today's, and its page carries a mark. */
export default mergeConfig(config, {
  build: renameEveryFile,
  worker: renameEveryFile,
  plugins: [{ name: 'next-version', transformIndexHtml: () => [marker] }],
});
