import { runnerImport, type Plugin } from 'vite';
import { languages } from '../../i18n/languages.ts';
import { LOCALES } from './paths.ts';

/** Written for any browser, since one that is too old is why it runs. */
const scriptWith = (messages: object): string => `(function (messages) {
  var tags = navigator.languages || [navigator.language];
  for (var at = 0; at < tags.length; at++) {
    var language = tags[at].split('-')[0];
    if (language === 'en') return;
    var tag = [tags[at], language].concat(Object.keys(messages)).filter(function (one) {
      return messages[one] && one.split('-')[0] === language;
    })[0];
    if (!tag) continue;
    document.documentElement.lang = tag;
    document.getElementById('unable').textContent = messages[tag];
    return;
  }
})(${JSON.stringify(messages)});
`;

/** Writes unable.js, which translates what index.html says when the app cannot start. */
export const unablePlugin: Plugin = {
  name: 'unable',
  async generateBundle() {
    for (const catalogue of Object.values(LOCALES)) await runnerImport(catalogue);
    const messages = Object.fromEntries(
      [...languages].map(([tag, { texts }]) => [tag, texts.unable]),
    );
    this.emitFile({ type: 'asset', fileName: 'unable.js', source: scriptWith(messages) });
  },
};
