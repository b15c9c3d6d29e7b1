// The broker of the phones benchmark, in a process of its own so that its memory can be told apart.
import { serveBroker } from '../relay/serve.ts';

process.send?.((await serveBroker()).url);
process.on('message', () => process.send?.(process.memoryUsage.rss()));
process.on('disconnect', () => process.exit());
