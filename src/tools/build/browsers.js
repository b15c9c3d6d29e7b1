/** The oldest browsers that everything is built for, and that the linter holds it to. */
const OLDEST = { safari: 15, ios: 15, chrome: 100, firefox: 115 };

/** For Vite. */
export const TARGET = Object.entries(OLDEST).map(([name, version]) => `${name}${version}`);

/** For Browserslist. */
export const BROWSERS = Object.entries(OLDEST).map(([name, version]) => `${name} >= ${version}`);

/** For Lightning CSS, which keeps the major version in the third byte. */
export const STYLE_TARGETS = Object.fromEntries(
  Object.entries(OLDEST).map(([name, version]) => [
    name === 'ios' ? 'ios_saf' : name,
    version << 16,
  ]),
);
