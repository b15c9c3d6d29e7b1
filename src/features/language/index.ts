import { html, nothing } from 'lit';
import { closestTag } from '../../i18n/languages.ts';
import { load } from '../../play/load.ts';
import type { Feature, Services } from '../../ui/feature.ts';
import { languageWords } from './words.ts';

const CATALOGUES = import.meta.glob('./*.ts', { base: '../../i18n/locales' });
const TAGS = ['en', ...Object.keys(CATALOGUES).map((file) => file.slice(2, -3))];

/** The chosen language, or else the first of the browser's that there is a catalogue for. */
function wanted({ preferences }: Services): string {
  const tags = [preferences.values.language, ...navigator.languages];
  return tags.map((tag) => closestTag(tag, TAGS)).find(Boolean) ?? 'en';
}

/** Loads the player's language, and turns the page to it. */
const turnToLanguage = (services: Services, element: HTMLElement): Promise<void> =>
  services.faults.keepTrying(async () => {
    const page = document.documentElement;
    const tag = wanted(services);
    if (tag === page.lang) return;
    if (tag !== 'en') await load(CATALOGUES[`./${tag}.ts`]);
    // The player may have chosen another meanwhile.
    if (tag === wanted(services)) element.lang = page.lang = tag;
  });

/** A language's name for itself, which is the one that its speakers can find. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

/** Follows the browser's language, or the one chosen in Settings. */
export const language: Feature = {
  prepare(services, element) {
    const turn = (): Promise<void> => turnToLanguage(services, element);
    let setting = services.preferences.values.language;
    element.addController({
      hostUpdated() {
        const before = setting;
        setting = services.preferences.values.language;
        if (setting !== before) void turn();
      },
    });
    addEventListener('languagechange', () => void turn());
    return turn();
  },
  renderSettings(services) {
    const { words, preferences, notices } = services;
    const say = words.speaker(languageWords);
    // The notice that says so is behind this dialog.
    const isMissing = notices.has('load') && wanted(services) !== document.documentElement.lang;
    const chosen = preferences.values.language;
    const choose = ({ target }: Event): void =>
      preferences.change({ language: (target as HTMLSelectElement).value });
    return html`<label class="switch">
        <span>${say('settings.language')}</span>
        <select @change=${choose}>
          <option value="auto">${words.say('choice.auto')}</option>
          ${TAGS.map((tag) => html`<option value=${tag} lang=${tag} ?selected=${tag === chosen}>${ownName(tag)}</option>`)}
        </select>
      </label>
      <p class="problem" role="alert">
        ${isMissing ? say('settings.language.missing') : nothing}
      </p>`;
  },
};
