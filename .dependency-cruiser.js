// The layers of src/. Imports of types and `import()` count like any other.

/** `$1` stands for the game that the importing file belongs to. */
const GAME = 'games/([^/]+)/';
const OWN_GAME = 'games/$1/';
/** A game knows nothing of its features, nor one of them of another. */
const OWN_CORE = `${OWN_GAME}(?!features/)`;

const TABLE = 'ui/(?:table|cards)/';
const PLAY_AND_UNDER = ['play/', 'storage/', 'worker/', 'core/'];
const UI_AND_UNDER = ['ui/', 'i18n/(?!english)', ...PLAY_AND_UNDER];

/** Each layer's files, and all of src/ that they may import. A file is in every layer it matches. */
const LAYERS = {
  core: { files: 'core/', imports: ['core/'] },
  i18n: { files: 'i18n/(?!english)', imports: ['i18n/', 'core/'] },
  // It gathers every feature's words, so only what is built from all of them may import it.
  english: { files: 'i18n/english', imports: ['i18n/', 'ui/', 'features/', 'games/'] },
  storage: { files: 'storage/', imports: ['storage/', 'core/'] },
  worker: { files: 'worker/', imports: ['worker/', 'core/'] },
  play: { files: 'play/', imports: PLAY_AND_UNDER },
  relay: { files: 'relay/', imports: ['relay/', 'core/'] },
  ui: { files: 'ui/', imports: UI_AND_UNDER },
  table: { files: TABLE, imports: [TABLE, 'core/(?:arrays|cards|rules|scene)[.]ts'] },
  feature: { files: 'features/([^/]+)/', imports: ['features/$1/', ...UI_AND_UNDER] },
  game: { files: `${GAME}(?!features/)`, imports: [OWN_CORE, ...UI_AND_UNDER] },
  'game-feature': {
    files: `${GAME}features/([^/]+)/`,
    imports: [OWN_CORE, `${OWN_GAME}features/$2/`, 'relay/(?!wire/)', ...UI_AND_UNDER],
  },
  'game-rules': { files: `${GAME}rules/`, imports: [`${OWN_GAME}rules/`, 'core/'] },
  'game-search': { files: `${GAME}search/`, imports: [`${OWN_GAME}(?:search|rules)/`, 'core/'] },
  'game-play': {
    files: `${GAME}play/`,
    imports: [`${OWN_GAME}(?:play|search|rules)/`, `${OWN_GAME}[^/]+[.]bin`, ...PLAY_AND_UNDER],
  },
  registry: { files: 'games/[^/]+$', imports: ['games/', ...UI_AND_UNDER] },
  entries: { files: 'entries/', imports: ['(?!tools/)'] },
  app: { files: 'entries/app/', imports: ['(?!games/[^/]+/|features/[^/]+/(?!index[.]ts))'] },
  tools: { files: 'tools/', imports: [''] },
};

const inSource = (pattern) => `^src/${pattern}`;

const rules = [
  ...Object.entries(LAYERS).map(([name, { files, imports }]) => ({
    name: `layer-${name}`,
    from: { path: inSource(files) },
    to: { path: '^src/', pathNot: imports.map(inSource) },
  })),
  {
    name: 'in-no-layer',
    from: {},
    module: {
      path: '^src/',
      pathNot: Object.values(LAYERS).map(({ files }) => inSource(files)),
      // A rule about files, and not imports, has to have this condition.
      numberOfDependentsLessThan: 100,
    },
  },
  { name: 'cycle', from: {}, to: { circular: true } },
  { name: 'source-imports-test', from: { path: '^src/' }, to: { path: '^test/' } },
  // The layer of a file that is not found cannot be told.
  { name: 'not-found', from: {}, to: { path: '^[.]', couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    skipAnalysisNotInRules: true,
  },
};
