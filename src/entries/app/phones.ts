import * as v from 'valibot';
import { phonesModule } from '../../games/family/phones/module.ts';
import type { Wire } from '../../relay/channel.ts';

/** The site's one setting. It is not cached, so a host can change it without a new build. */
const settingSchema = v.object({
  relay: v.pipe(v.string(), v.nonEmpty()),
  /** The app's address for other phones, if this page's will not do. */
  site: v.optional(v.pipe(v.string(), v.url())),
});

const findRelay: Wire['findRelay'] = async () => {
  const response = await fetch('relay.json', { cache: 'no-store' });
  const { success, output } = v.safeParse(settingSchema, await response.json().catch(() => null));
  if (!success) return undefined;
  return { ...output, relay: new URL(output.relay, location.href).href.replace(/^http/, 'ws') };
};

export const phones = phonesModule(async () => {
  const { wire } = await import('../../relay/wire/wire.ts');
  return { ...wire, findRelay };
});
