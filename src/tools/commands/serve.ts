import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { EVERY_NETWORK, readOptions } from '../server/options.ts';
import { startServer, type RunningServer } from '../server/server.ts';
import { UsageError, allowWords, quoted, runCommand } from '../terminal/arguments.ts';

const USAGE = 'npm run serve -- [--host [ADDRESS]] [--port PORT]';
const SHELL_CHECK_MS = 200;
const folder = fileURLToPath(new URL('../../../dist/site', import.meta.url));

function printAddresses({ url, networkUrls }: RunningServer, host: string): void {
  console.log(`Kings Corner is at ${url.replace('//127.0.0.1:', '//localhost:')}`);
  if (!networkUrls.length)
    return console.log(
      host === EVERY_NETWORK
        ? 'This computer is on no network.'
        : 'For phones on this Wi-Fi, add: -- --host',
    );
  console.log(`On this network: ${networkUrls.join(' or ')}\n`);
  // White on black whatever the terminal's colours, since the blocks are the code's light parts.
  console.log(
    renderUnicodeCompact(networkUrls[0], { border: 2 }).replace(/.+/g, '\x1b[97;40m$&\x1b[0m'),
  );
  console.log('\nPhones can play there. To install the app they need HTTPS: see docs/hosting.md.');
}

// `--host` needs no address.
process.argv = process.argv.map((word, at, words) =>
  word === '--host' && (words.at(at + 1) ?? '-').startsWith('-') ? `--host=${EVERY_NETWORK}` : word,
);

await runCommand(USAGE, ['host', 'port'], async ({ words, options: given }) => {
  allowWords(words, 0);
  const options = readOptions(given, process.env);
  if (!existsSync(join(folder, '404.html')))
    throw new UsageError('The app is not built. Run `npm start`, or `npm run build:site` first.');
  const server = await startServer({ folder, ...options }).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(
      error.code === 'EADDRINUSE'
        ? `Port ${options.port} is in use. Choose another with --port or PORT.`
        : `Cannot listen on ${quoted(options.host)}, port ${options.port}: ${error.message}`,
    );
  });
  // Ctrl+C comes twice: from the terminal, and again from npm.
  let stopping: Promise<void> | undefined;
  const stop = (): void => void (stopping ??= server.stop());
  process.on('SIGINT', stop).on('SIGTERM', stop);
  // npm passes a signal to the script's shell, and Debian's then ends without passing it on.
  const shell = process.ppid;
  if (process.env.npm_lifecycle_event)
    setInterval(() => process.ppid === shell || stop(), SHELL_CHECK_MS).unref();
  printAddresses(server, options.host);
});
