import { findChrome } from '../../src/tools/browser/chrome.js';
import { installFromDebian, isProgram, onPath } from '../../src/tools/setup/programs.js';
import { findHeadlessShell } from '../../src/tools/browser/launch.js';

/** By the variable that can name it: where a program may be, and Debian's package for it. */
const PROGRAMS = {
  FIREFOX_PATH: { names: ['firefox-esr', 'firefox'], debian: 'firefox-esr' },
  WEBKIT_DRIVER_PATH: { names: ['WebKitWebDriver'], debian: 'webkit2gtk-driver' },
  XVFB_PATH: { names: ['Xvfb'], debian: 'xvfb' },
  MOSQUITTO_PATH: { names: ['mosquitto', '../sbin/mosquitto'], debian: 'mosquitto' },
  CADDY_PATH: { names: ['caddy'], debian: 'caddy' },
};

function find(variable) {
  const chosen = process.env[variable];
  if (chosen && !isProgram(chosen)) {
    throw new Error(`${variable} is "${chosen}", which is not a program. Correct it or unset it.`);
  }
  return chosen || onPath(PROGRAMS[variable].names).find(isProgram);
}

const missing = () => Object.keys(PROGRAMS).filter((variable) => !find(variable));
const packagesFor = (variables) => variables.map((variable) => PROGRAMS[variable].debian);

/** Finds the three browsers, Mosquitto and Caddy, installing what is missing, and puts their paths in the environment. */
export function setup() {
  process.env.CHROME_PATH = findChrome();
  // The shell only makes `npm test` quicker, so its absence is no error.
  const shell = findHeadlessShell() ? [] : ['chromium-headless-shell'];
  if (missing().length) installFromDebian([...packagesFor(missing()), ...shell]);
  if (missing().length) {
    throw new Error(
      'This check needs Linux with Firefox, WebKitGTK’s WebDriver, Xvfb, Mosquitto and Caddy. On Debian, run ' +
        `"sudo apt-get install ${packagesFor(missing()).join(' ')}". ` +
        `For programs that are not on the PATH, set ${missing().join(', ')}.`,
    );
  }
  for (const variable of Object.keys(PROGRAMS)) process.env[variable] = find(variable);
}
