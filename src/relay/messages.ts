import * as v from 'valibot';
import { isObject, wholeNumber } from '../core/record.ts';
import { LONGEST_TABLE_LOG, PROTOCOL_VERSION } from './protocol.ts';

export const DEVICE_DIGITS = 12;
export const deviceSchema = v.pipe(v.string(), v.regex(/^[\da-f]{12}$/));

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
/** Entries, with a space between each two. */
const entries = v.pipe(v.string(), v.maxLength(LONGEST_TABLE_LOG));
/** Names a log: how many entries it has, and their checksum. */
const head = v.object({ count, hash: v.string() });
export type Head = v.InferOutput<typeof head>;

const messageSchema = v.variant('type', [
  /** A sign of life. `tab` is one page's connection, and `beat` counts its pulses. */
  v.object({
    type: v.literal('pulse'),
    device: deviceSchema,
    tab: deviceSchema,
    beat: count,
    away: v.boolean(),
    head,
  }),
  /** Asks for entries to be added, if the log is still at `after`. */
  v.object({ type: v.literal('add'), device: deviceSchema, after: head, entries }),
  /** Part of a log, all of which counts: the entries from `after` to `head`. */
  v.object({ type: v.literal('copy'), after: head, entries, head }),
]);
export type Message = v.InferOutput<typeof messageSchema>;
export type Pulse = Extract<Message, { type: 'pulse' }>;
export type Addition = Extract<Message, { type: 'add' }>;
export type Copy = Extract<Message, { type: 'copy' }>;

export const writeMessage = (message: Message): string =>
  JSON.stringify({ version: PROTOCOL_VERSION, ...message });

type OtherVersion = { type: 'newer' } | { type: 'older'; message: Record<string, unknown> };

/** Undefined for anything that is not a message. */
export function readMessage(text: string): Message | OtherVersion | undefined {
  const { success, output: message } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!success || !isObject(message)) return undefined;
  if (Number(message.version) > PROTOCOL_VERSION) return { type: 'newer' };
  if (message.version !== PROTOCOL_VERSION) return { type: 'older', message };
  const read = v.safeParse(messageSchema, message, { abortEarly: true });
  return read.success ? read.output : undefined;
}
