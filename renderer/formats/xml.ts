import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { FileError } from './file-error';

/** More than a file within the size limit can hold of Tiled's shortest lines, one for each tile. */
const MAX_TAGS = 1_000_000;

/** The root element. Entities that the file declares are refused, so none is expanded or fetched. */
export function parseXmlRoot(text: string): XmlElement {
  let tags = 0;
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (++tags > MAX_TAGS) throw new FileError('problem.xmlTooManyTags', { limit: MAX_TAGS });
  }
  try {
    return parseXml(text.trimStart()).root!;
  } catch (error) {
    // The parser recurses, so what is left is a stack that has overflowed.
    if (!(error instanceof XmlError)) throw new FileError('problem.xmlTooDeep');
    const skipped = text.slice(0, text.length - text.trimStart().length).split('\n').length - 1;
    throw new FileError('problem.badXml', { line: error.line + skipped, column: error.column });
  }
}

export function childrenOf(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (element?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}

/** What XML has no way to spell: most control characters, and half of a surrogate pair. */
export const NOT_IN_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** One element. Its content is one run of markup, or children, which get a line each. */
export function tag(
  name: string,
  attributes: Record<string, string | number>,
  content: string | string[] = [],
): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  const start = `<${name}${pairs.join('')}`;
  if (content.length === 0) return `${start}/>`;
  const inner = typeof content === 'string' ? content : `\n${content.join('\n')}\n`;
  return `${start}>${inner}</${name}>`;
}

function escaped(value: string | number): string {
  return String(value)
    .replace(NOT_IN_XML, '\uFFFD')
    .replace(/[&<>"\t\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
