import { languageOf } from '../../i18n/languages.ts';
import type { Services } from '../../ui/contexts.ts';
import type { Game } from './host.ts';

const CATALOGUES = import.meta.glob('./*.ts', { base: '../../i18n/locales' });
const TAGS = ['en', ...Object.keys(CATALOGUES).map((file) => file.slice(2, -3))];

/** The chosen language, or else the first of the browser's that there is a catalogue for. */
function wanted({ preferences }: Services): string {
  const tags = [preferences.values.language, ...navigator.languages].map(languageOf);
  return tags.find((tag) => TAGS.includes(tag)) ?? 'en';
}

/** Loads the player's language, and turns the page to it. If it cannot be had, nothing changes. */
export async function turnToLanguage(game: HTMLElement, services: Services): Promise<void> {
  const page = document.documentElement;
  const tag = wanted(services);
  if (tag === page.lang) return;
  try {
    await CATALOGUES[`./${tag}.ts`]?.();
    // The player may have chosen another meanwhile.
    if (tag === wanted(services)) game.lang = page.lang = tag;
  } catch (error) {
    services.faults.caught(error);
  }
}

/** Offers the languages in Settings, and follows that setting and the browser's as they change. */
export function followLanguage(game: Game, services: Services): void {
  const turn = (): void => void turnToLanguage(game, services);
  let setting: string | undefined;
  services.words.choices = TAGS;
  game.addController({
    hostUpdated() {
      const { language } = services.preferences.values;
      if (language !== setting) turn();
      setting = language;
    },
  });
  game.requestUpdate();
  addEventListener('languagechange', turn);
}
