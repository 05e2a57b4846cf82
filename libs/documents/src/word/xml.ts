// @ts-expect-error -- by its name, its types would bring a browser's globals along
import xmldom from '@xmldom/xmldom/lib/index.js';
import { decodeText } from '#text';
import { damaged } from '../failures.js';

/** An element, by its name without a prefix, since Word's strict files have other namespaces. */
export interface Xml {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Xml[];
  /** Its own, without its children's. */
  readonly text: string;
}

interface Node {
  readonly nodeType: number;
  readonly localName: string;
  readonly nodeValue: string | null;
  readonly attributes: ArrayLike<{ localName: string; value: string }>;
  readonly childNodes: ArrayLike<Node>;
}

const { DOMParser } = xmldom as {
  DOMParser: new (options: object) => {
    parseFromString(xml: string, type: string): { documentElement: Node };
  };
};

const ELEMENT = 1;

function fromNode({ localName: name, attributes, childNodes }: Node): Xml {
  const nodes = Array.from(childNodes);
  return {
    name,
    attributes: Object.fromEntries(Array.from(attributes, (one) => [one.localName, one.value])),
    children: nodes.filter(({ nodeType }) => nodeType === ELEMENT).map(fromNode),
    text: nodes.map(({ nodeValue }) => nodeValue ?? '').join(''),
  };
}

export function parseXml(bytes: Uint8Array, kind = 'DOCX file'): Xml {
  const errorHandler = (): never => {
    throw damaged(kind);
  };
  const document = new DOMParser({ errorHandler }).parseFromString(decodeText(bytes), 'text/xml');
  return fromNode(document.documentElement);
}

/** The first element at the end of a path. */
export const at = (from: Xml | undefined, ...path: string[]): Xml | undefined =>
  path.reduce((xml, name) => xml?.children.find((child) => child.name === name), from);

export const valueAt = (from: Xml | undefined, ...path: string[]): string | undefined =>
  at(from, ...path)?.attributes['val'];

/** The outermost that have one of the names, at any depth. */
export const within = (from: Xml | undefined, ...names: string[]): Xml[] =>
  from?.children.flatMap((child) =>
    names.includes(child.name) ? child : within(child, ...names),
  ) ?? [];

export const wordsIn = (xml: Xml | undefined): string =>
  within(xml, 'p')
    .map((paragraph) =>
      within(paragraph, 't')
        .map(({ text }) => text)
        .join(''),
    )
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();

export const byAttribute = (all: readonly Xml[], name: string): Map<string | undefined, Xml> =>
  new Map(all.map((xml) => [xml.attributes[name], xml]));
