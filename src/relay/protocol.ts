// What the app and its broker have to agree on. docs/phones.md describes the whole protocol.

/** Of invitations and messages. */
export const PROTOCOL_VERSION = 1;

/** A table's topics: one for each seat, and one for devices that have none. */
export const SLOTS = 7;
export const ONLOOKERS_SLOT = SLOTS - 1;

export const topicOf = (table: string, slot: number): string => `kings-corner/${table}/${slot}`;
/** It captures the table. */
export const TOPIC = /^kings-corner\/([\da-f]{32})\/[0-6]$/;

/** In bytes, as sealed. */
export const LARGEST_MESSAGE = 256 * 1024;
/** In characters. It leaves a message room for its seatings. */
export const LONGEST_TABLE_LOG = 240 * 1024;
