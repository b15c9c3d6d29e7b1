import './elements.ts';

/** How long the offline copy waits for a game to be chosen, in milliseconds. */
const LONGEST_WAIT = 3000;

const game = document.createElement('kc-game');
game.setAttribute('page-keys', '');
game.setAttribute('chooser', '');

// A link is followed once, so that a reload resumes whatever is being played by then.
const address = new URL(location.href);
const opened = new URL(address);
const link = opened.searchParams;
for (const name of ['game', 'deal', 'position']) {
  const value = link.get(name);
  if (value === null) continue;
  // A position displaces the game that was being played, which its deal must not do before it.
  // The app follows it itself, with dialogs for a win or a damaged link, so the attribute is empty.
  if (name === 'position') game.setAttribute(name, '');
  else if (!link.has('position')) game.setAttribute(name, value);
  address.searchParams.delete(name);
  history.replaceState(null, '', address);
}

game.addEventListener('kc-theme', ({ detail: { color } }) => {
  document.documentElement.style.background = color;
  for (const meta of document.getElementsByName('theme-color')) meta.setAttribute('content', color);
});
// A browser too old to lay the table out is left with the page's own message.
if (CSS.supports('aspect-ratio', '1')) document.querySelector('main')?.append(game);

// The browser may offer to install the app before the code that deals with it has loaded.
let earlyOffer: Event | undefined;
addEventListener('beforeinstallprompt', (offer) => {
  // Its own banner would cover the controls.
  offer.preventDefault();
  earlyOffer = offer;
});

// Nothing below competes with the first move for the network.
Promise.race([game.ready, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))])
  .then(() => import('./offline.ts'))
  .then(({ goOffline }) => goOffline(game, opened, earlyOffer))
  .catch((cause) => console.warn('Kings Corner could not be set up to work offline.', cause));
