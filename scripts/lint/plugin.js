/** The project's own rules for oxlint, which hold the code to `layers.js`. */
import { readdirSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CORE_AND_SCREENS, EVERYDAY_WORDS, LAYERS, NAMELESS } from './layers.js';

/**
 * @typedef {Parameters<import('oxlint/plugins-dev').RuleTester['run']>[1]} Rule
 * @typedef {{ type: string, range: [number, number], value?: unknown }} Node
 */

const RENDERER = fileURLToPath(new URL('../../renderer', import.meta.url));
const MODE_NAMES = foldersIn('modes');
const MECHANIC_NAMES = foldersIn('mechanics').filter((it) => !EVERYDAY_WORDS.includes(it));

/** @param {string} parent */
function foldersIn(parent) {
  return readdirSync(join(RENDERER, parent), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'presentation')
    .map(({ name }) => name);
}

/** Any other package may be used anywhere. */
const GUARDED_PACKAGE = /^(node:|electron|phaser|preact|@preact\/signals)/;

/**
 * Outside renderer/, it is the project's top folder.
 * @param {string} path
 */
function layerOf(path) {
  const [top = '', below = '', half] = relative(RENDERER, path).split(sep);
  if (top === '..') return below;
  return [below, half].includes('presentation') && `${top}/presentation` in LAYERS
    ? `${top}/presentation`
    : top;
}

/** @type {Rule} */
const layers = {
  create(context) {
    const own = layerOf(context.filename);
    // A folder that is not in the table may import nothing, and nothing may import it.
    const allowed = [own, 'assets', ...(LAYERS[own] ?? [])];
    /** @param {Node | null | undefined} source */
    function check(source) {
      const path = source?.value;
      if (!source || typeof path !== 'string' || path.startsWith('!')) return;
      const layer = path.startsWith('.')
        ? layerOf(resolve(dirname(context.filename), path))
        : GUARDED_PACKAGE.exec(path)?.[0];
      if (!layer || allowed.includes(layer)) return;
      context.report({ node: source, message: `${own} may not import ${layer}.` });
    }
    return {
      ImportDeclaration: ({ source }) => check(source),
      ImportExpression: ({ source }) => check(source),
      ExportAllDeclaration: ({ source }) => check(source),
      ExportNamedDeclaration: ({ source }) => check(source),
      CallExpression({ callee, arguments: [first] }) {
        if (context.sourceCode.getText(callee) !== 'import.meta.glob') return;
        (first?.type === 'ArrayExpression' ? first.elements : [first]).forEach(check);
      },
    };
  },
};

/** @type {Rule} */
const noNames = {
  create(context) {
    const own = layerOf(context.filename);
    if (!NAMELESS.includes(own)) return {};
    const isCast = context.filename.split(sep).includes('cut-scenes');
    const names = MODE_NAMES.concat(
      CORE_AND_SCREENS.includes(own) && !isCast ? MECHANIC_NAMES : [],
    );
    /** @type {(node: Node, text: unknown) => void} */
    const check = (node, text) => {
      const words = typeof text === 'string' ? [text, ...text.split(/\W/)] : [];
      const name = names.find((it) => words.includes(it));
      if (name) context.report({ node, message: `${own} may not name ${name}.` });
    };
    return {
      Literal: (node) => check(node, node.value),
      TemplateElement: (node) => check(node, node.value.cooked),
      Identifier: (node) => check(node, node.name),
    };
  },
};

export default { meta: { name: 'hallowmaze' }, rules: { layers, 'no-names': noNames } };
