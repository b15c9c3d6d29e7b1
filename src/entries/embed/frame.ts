// A page that is only the game, for an iframe. Its query stands for the element's attributes.
import { closestTag } from '../../i18n/languages.ts';
import { LANGUAGES, loadCatalogue } from './catalogues.ts';

/** These say which game it is, so frames that differ in them keep their saves apart. */
const NAMING = ['game', 'deal', 'position', 'seats', 'target', 'hands', 'rules'];
const OTHERS = ['resume', 'mode', 'grade', 'theme', 'saving', 'hide', 'storage-key'];
const COLOURS = ['--kc-felt', '--kc-accent', '--kc-card-back'];

const query = new URLSearchParams(location.search);
const game = document.createElement('kc-game');
for (const [name, value] of query) {
  if ([...NAMING, ...OTHERS].includes(name)) game.setAttribute(name, value);
  if (COLOURS.includes(name) && CSS.supports('color', value)) game.style.setProperty(name, value);
}
// The app is on this origin too, and a frame must not touch its saves.
const key = query.get('storage-key') ?? NAMING.map((name) => query.get(name)).join();
game.setAttribute('storage-key', `frame ${key}`);

const language = closestTag(query.get('lang') ?? '', LANGUAGES);
if (language) game.lang = document.documentElement.lang = language;
void loadCatalogue(language).then(() => document.querySelector('main')?.append(game));
