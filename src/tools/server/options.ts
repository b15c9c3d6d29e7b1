import { UsageError, quoted } from '../terminal/arguments.ts';
import type { ServerOptions } from './server.ts';

const DEFAULT_PORT = '4173';
const LAST_PORT = 65_535;
export const EVERY_NETWORK = '0.0.0.0';

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= LAST_PORT) return Number(text);
  throw new UsageError(`A port is a whole number from 0 to ${LAST_PORT}, not ${quoted(text)}.`);
}

function parseOrigin(text: string): string {
  if (/^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new UsageError(
    `RELAY_ORIGINS takes sites such as https://example.com, not ${quoted(text)}.`,
  );
}

/** An argument goes before its variable. By default, only this computer can connect. */
export const readOptions = (
  { host, port }: { host?: string; port?: string },
  { HOST, PORT, RELAY_ORIGINS }: NodeJS.ProcessEnv,
): Omit<ServerOptions, 'folder'> => ({
  host: host || HOST || '127.0.0.1',
  port: parsePort(port ?? (PORT || DEFAULT_PORT)),
  origins: (RELAY_ORIGINS?.match(/[^\s,]+/g) ?? []).map(parseOrigin),
});
