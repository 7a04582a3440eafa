/** Tiled's XML and JSON say the same things, so XML is put in JSON's shape and read as that is. */
import type { XmlElement } from '@rgrove/parse-xml';
import { FileError } from '../file-error';
import { excerpt, parseJsonObject } from '../json';
import { childrenOf, parseXmlRoot } from '../xml';
import { MAX_GROUP_DEPTH } from './layers';

type Fields = Record<string, unknown>;

const NUMBERS = new Set(
  'x y width height tilewidth tileheight offsetx offsety rotation id gid firstgid'.split(' '),
);

/** A map, a tileset or a template, in whichever of the two it is written. */
export function parseTiledDocument(text: string): Fields {
  if (!text.trimStart().startsWith('<')) return parseJsonObject(text);
  const root = parseXmlRoot(text);
  if (root.name === 'tileset') return { ...tilesetOf(root), type: 'tileset' };
  if (root.name === 'template') return templateOf(root);
  if (root.name !== 'map') throw new FileError('problem.notATiledMap', { tag: excerpt(root.name) });
  return {
    ...fieldsOf(root),
    type: 'map',
    infinite: root.attributes.infinite === '1',
    tilesets: childrenOf(root, 'tileset').map(tilesetOf),
    layers: layersIn(root, root.attributes.infinite === '1', 0),
  };
}

function fieldsOf(element: XmlElement): Fields {
  const attributes = Object.entries(element.attributes).map(([name, value]) => [
    name,
    NUMBERS.has(name) ? Number(value) : value,
  ]);
  const properties = childrenOf(childrenOf(element, 'properties')[0], 'property').map(propertyOf);
  return { ...Object.fromEntries(attributes), properties };
}

function propertyOf(property: XmlElement): Fields {
  // A value of several lines is the element's text.
  const { name, type, value = property.text } = property.attributes;
  if (type === 'class') return { name, value: {} };
  return { name, value: ['int', 'float', 'object'].includes(type ?? '') ? Number(value) : value };
}

function tilesetOf(tileset: XmlElement): Fields {
  const tiles = childrenOf(tileset, 'tile').map((tile) => ({
    ...fieldsOf(tile),
    image: childrenOf(tile, 'image')[0]?.attributes.source,
  }));
  return { ...fieldsOf(tileset), tiles };
}

function templateOf(template: XmlElement): Fields {
  const [tileset] = childrenOf(template, 'tileset').map(fieldsOf);
  const [object] = childrenOf(template, 'object').map(objectOf);
  return { type: 'template', tileset, object };
}

function layersIn(parent: XmlElement, isInfinite: boolean, depth: number): Fields[] {
  if (depth > MAX_GROUP_DEPTH) throw new FileError('problem.mapTooBusy');
  return childrenOf(parent, 'layer', 'objectgroup', 'group').map((layer) => ({
    ...fieldsOf(layer),
    ...(layer.name === 'group' && { layers: layersIn(layer, isInfinite, depth + 1) }),
    ...(layer.name === 'objectgroup' && { objects: childrenOf(layer, 'object').map(objectOf) }),
    ...(layer.name === 'layer' && tilesOf(childrenOf(layer, 'data')[0], isInfinite)),
  }));
}

function objectOf(object: XmlElement): Fields {
  const outlines = childrenOf(object, 'polygon', 'polyline').map(({ name }) => [name, []]);
  return { x: 0, y: 0, ...fieldsOf(object), ...Object.fromEntries(outlines) };
}

function tilesOf(data: XmlElement | undefined, isInfinite: boolean): Fields {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({
    ...fieldsOf(chunk),
    data: gidsIn(chunk, encoding),
  }));
  const isInChunks = isInfinite || chunks.length > 0;
  return { compression, ...(isInChunks ? { chunks } : { data: gidsIn(data, encoding) }) };
}

/** Base64 stays text, as it does in JSON. What is no number becomes `NaN`, which is no gid. */
function gidsIn(holder: XmlElement, encoding: string | undefined): string | number[] {
  if (encoding === 'base64') return holder.text.trim();
  const cells =
    encoding === 'csv'
      ? holder.text.trim().replace(/,$/, '').split(',')
      : childrenOf(holder, 'tile').map(({ attributes }) => attributes.gid ?? '0');
  return cells.map((cell) => (/^\d+$/.test(cell.trim()) ? Number(cell) : NaN));
}
