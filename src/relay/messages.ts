import * as v from 'valibot';
import { isObject, wholeNumber } from '../core/record.ts';
import { LONGEST_TABLE_LOG, ONLOOKERS_SLOT, PROTOCOL_VERSION } from './protocol.ts';

const LONGEST_NAME = 40;
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export const DEVICE_DIGITS = 12;
export const deviceSchema = v.pipe(v.string(), v.regex(/^[\da-f]{12}$/));

/** Who plays a seat, if no device does: nobody yet, a bot in a person's place, or a bot in its own. */
const NON_DEVICES = ['free', 'standIn', 'bot'] as const;
export const isDevice = (holder: string): boolean => v.is(deviceSchema, holder);

const placeSchema = v.object({
  holder: v.union([deviceSchema, v.picklist(NON_DEVICES)]),
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
});
export type Place = v.InferOutput<typeof placeSchema>;

const seatingSchema = v.object({
  /** One more than that of the seating which it replaces. */
  number: count,
  /** Whether the cards have been dealt. */
  started: v.boolean(),
  places: v.pipe(v.array(placeSchema), v.maxLength(ONLOOKERS_SLOT)),
});
export type Seating = v.InferOutput<typeof seatingSchema>;

/** All that one device knows of a table. */
export const copySchema = v.object({
  /** The game's own account of what is played. It never changes. */
  setup: v.unknown(),
  /** The seating under which the log was written. */
  seating: seatingSchema,
  /** A later seating that is still to be agreed. Until it is, the log stands still. */
  proposal: v.optional(seatingSchema),
  /** Everything that has happened, with a space after each entry. */
  log: v.pipe(v.string(), v.maxLength(LONGEST_TABLE_LOG)),
});
export type Copy = v.InferOutput<typeof copySchema>;

const messageSchema = v.object({
  version: v.literal(PROTOCOL_VERSION),
  device: deviceSchema,
  /** It goes up with each message, so that an old one is no sign of life. */
  beat: count,
  /** The device's page is out of sight. */
  away: v.boolean(),
  /** The device's copy, or to save bytes only its checksum. */
  holds: v.union([v.string(), copySchema]),
});
export type Message = Omit<v.InferOutput<typeof messageSchema>, 'version'>;

export const writeMessage = (message: Message): string =>
  JSON.stringify({ version: PROTOCOL_VERSION, ...message });

/** Undefined for anything that is not a message. */
export function readMessage(text: string): Message | 'newer' | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (isObject(value) && Number(value.version) > PROTOCOL_VERSION) return 'newer';
  const { success, output } = v.safeParse(messageSchema, value, { abortEarly: true });
  return success ? output : undefined;
}
