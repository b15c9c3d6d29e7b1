// The relay that a host has entered. It lies beside the settings and not among them, so that its
// password is in no backup, and no imported file can choose where this device connects.
import * as v from 'valibot';
import type { Relay } from '../../../../relay/channel.ts';
import type { Saves } from '../../../../storage/saves.ts';

const KEY = 'relay';

export const relaySchema = v.object({
  relay: v.pipe(v.string(), v.url()),
  username: v.optional(v.string()),
  password: v.optional(v.string()),
});

export async function readOwnRelay({ store }: Saves): Promise<Relay | undefined> {
  const { success, output } = v.safeParse(relaySchema, await store.get(KEY));
  return success ? output : undefined;
}

/** With none, it is forgotten. */
export function keepOwnRelay({ store }: Saves, relay?: Relay): void {
  store.write(KEY, { value: relay });
}
