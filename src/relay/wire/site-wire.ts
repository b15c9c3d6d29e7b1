import * as v from 'valibot';
import type { Wire } from '../channel.ts';
import { wire } from './wire.ts';

const PATIENCE_MS = 6000;

/** The site's one setting. It is not cached, so a host can change it without a new build. */
const settingSchema = v.object({
  relay: v.pipe(v.string(), v.nonEmpty()),
  username: v.optional(v.string()),
  password: v.optional(v.string()),
  site: v.optional(v.pipe(v.string(), v.url())),
});

/** The app's wire, which asks its own site for a relay. */
export const siteWire: Wire = {
  ...wire,
  async findRelay() {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    const response = await fetch('relay.json', { cache: 'no-store', signal: patience.signal });
    // Some hosts answer a missing file with 403, and some with their front page.
    if (!response.ok && ![403, 404, 410].includes(response.status))
      throw new Error(`relay.json answered ${response.status}`);
    const text = await response.text();
    const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), settingSchema), text);
    if (!success) return undefined;
    return { ...output, relay: new URL(output.relay, location.href).href.replace(/^http/, 'ws') };
  },
};
