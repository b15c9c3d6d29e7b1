// What the app and its broker have to agree on. docs/phones.md describes the whole protocol.

/** Of messages, and of an invitation that names no relay. */
export const PROTOCOL_VERSION = 2;

/** A table's topics: one for each device's copy of the current hand, and one for all that came before. */
export const SLOTS = 7;
export const HISTORY_SLOT = SLOTS - 1;

export const topicOf = (table: string, slot: number): string => `kings-corner/${table}/${slot}`;
/** It captures the table. */
export const TOPIC = /^kings-corner\/([\da-f]{32})\/[0-6]$/;

/** In bytes, as sealed. */
export const LARGEST_MESSAGE = 256 * 1024;
/** In bytes of a log's JSON. It leaves a message room for its other fields. */
export const LONGEST_TABLE_LOG = 250 * 1024;
