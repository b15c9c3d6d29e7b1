const HANG_MS = 60_000;

export const gameOf = (page) => page.locator('kc-game');
export const pileOf = (page, name) => page.locator(`kc-pile[pile="${name}"]`);

/** As `gameOf(page).evaluate`, in one round trip and with no script to inject first. */
export const askGame = (page, ask, argument) =>
  page.evaluate(`(${ask})(document.querySelector('kc-game'), ${JSON.stringify(argument)})`);

/** Waits until the page's `<kc-game>` has a game on the table. */
export async function whenReady(page) {
  // Unlike Playwright's waits, `evaluate` has no time limit, and a hang would not say where it is.
  const hang = new Error(`No game came up at ${page.url()}`);
  let timer;
  await Promise.race([
    new Promise((_, reject) => (timer = setTimeout(reject, HANG_MS, hang))),
    page.evaluate(async () => {
      await customElements.whenDefined('kc-game');
      while (!document.querySelector('kc-game')) await new Promise(requestAnimationFrame);
      await document.querySelector('kc-game').ready;
    }),
  ]).finally(() => clearTimeout(timer));
}

/** Opens the app in a new tab. Its address must lead to a game, and not to the choice of one. */
export async function openApp(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await whenReady(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await whenReady(page);
}

/** Waits until the service worker has everything cached, and answers this tab's requests. */
export const whenOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    polling: 50,
  });

export const whenSaved = (page) => askGame(page, (game) => game.saved);

export const stateOf = (page) =>
  askGame(page, ({ deal, moves, status }) => ({ deal, moves, status }));

export const movesOf = (page) => askGame(page, (game) => game.moves);

/** Plays moves (`'cw d d'`) through the element's `play`, to set up a position. */
export const playMoves = (page, text) =>
  askGame(
    page,
    (game, moves) => {
      for (const move of moves) if (!game.play(move)) throw new Error(`"${move}" was refused`);
    },
    text.split(' '),
  );

/** Ends a tab as a crash or a task manager would: none of its code gets to run. */
export async function killTab(page) {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  // The tab dies before it can answer.
  session.send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
}

/** Those of the named files in assets/ that this tab cannot load. */
export const failedFetches = (page, files) =>
  page.evaluate(async (names) => {
    const responses = await Promise.allSettled(names.map((name) => fetch(`assets/${name}`)));
    return names.filter((_, index) => !responses[index].value?.ok);
  }, files);
