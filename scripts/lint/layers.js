/** Who may import whom under renderer/. docs/maintainers/architecture.md says what each folder is for. */

const HEADLESS = ['maze', 'rules', 'bot'];
const PREACT = ['preact', '@preact/signals'];

/**
 * A layer is a folder, or the `presentation/` halves of all the mechanics or of all the modes. Each
 * may import itself and what it lists, which must come before it, so that none go in a circle.
 * @type {Record<string, string[]>}
 */
export const LAYERS = {
  text: [],
  audio: PREACT,
  maze: ['text'],
  rules: ['maze'],
  formats: ['maze'],
  platform: ['formats', ...PREACT],
  bot: ['maze', 'rules'],
  art: ['maze', 'rules', ...PREACT],
  input: ['maze', 'rules', ...PREACT],
  view: ['text', 'maze', 'rules', 'art', 'phaser', ...PREACT],
  mechanics: HEADLESS,
  contract: [...HEADLESS, 'text', 'formats', 'art'],
  modes: [...HEADLESS, 'text', 'formats', 'art', 'mechanics', 'contract'],
  runs: ['maze', 'rules', 'formats', 'art', 'mechanics', 'contract', 'modes'],
  records: [
    'text',
    'maze',
    'rules',
    'formats',
    'platform',
    'art',
    'input',
    'mechanics',
    'contract',
    'modes',
    'runs',
    ...PREACT,
  ],
  workshop: [...HEADLESS, 'formats', 'mechanics', 'runs', 'records', ...PREACT],
};

/**
 * The layers above those may import all that come before them, but for these.
 * @type {Record<string, string[]>}
 */
const ALL_BUT = {
  play: ['mechanics', 'modes', 'workshop'],
  app: ['mechanics', 'modes', 'workshop'],
  ui: ['mechanics', 'modes'],
  'mechanics/presentation': ['modes'],
  'modes/presentation': [],
};
for (const [layer, barred] of Object.entries(ALL_BUT))
  LAYERS[layer] = [...Object.keys(LAYERS).filter((it) => !barred.includes(it)), ...PREACT];

/** These contain no mode's name. */
export const NAMELESS = ['rules', 'bot', 'mechanics', 'contract', 'view', 'play', 'app', 'ui'];

/** These contain no mechanic's name either, but for the cast of a cut-scene. */
export const CORE_AND_SCREENS = ['rules', 'ui'];

/** Mechanics that are called after something which a maze or a screen has without them. */
export const EVERYDAY_WORDS = ['sweets', 'passages', 'cards', 'cover'];
