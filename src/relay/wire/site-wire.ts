import * as v from 'valibot';
import type { Wire } from '../channel.ts';
import { wire } from './wire.ts';

/** The site's one setting. It is not cached, so a host can change it without a new build. */
const settingSchema = v.object({
  relay: v.pipe(v.string(), v.nonEmpty()),
  /** The app's address for other phones, if this page's will not do. */
  site: v.optional(v.pipe(v.string(), v.url())),
});

/** The app's wire, which asks its own site for a relay. */
export const siteWire: Wire = {
  ...wire,
  async findRelay() {
    const response = await fetch('relay.json', { cache: 'no-store' });
    const { success, output } = v.safeParse(settingSchema, await response.json().catch(() => null));
    if (!success) return undefined;
    return { ...output, relay: new URL(output.relay, location.href).href.replace(/^http/, 'ws') };
  },
};
