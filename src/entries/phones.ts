// Play between phones, for another site's page. Beside the one file, it is a script of its own.
import { phonesModule } from '../games/family/phones/module.ts';

export const phones = phonesModule(async () => (await import('../relay/wire/wire.ts')).wire);
