// @ts-expect-error -- its types are declared under the name that it had before it was forked
import domino from '@mixmark-io/domino';

// The little of the DOM that is used here. TypeScript's own would bring a browser's globals along.
export interface Node {
  readonly nodeName: string;
  textContent: string;
  readonly previousSibling: Node | null;
  remove(): void;
}

export interface Element extends Node {
  readonly parentNode: Element | null;
  readonly children: ArrayLike<Element>;
  readonly childNodes: ArrayLike<Node>;
  readonly ownerDocument: Document;
  readonly outerHTML: string;
  getAttribute(name: string): string | null;
  querySelectorAll(selector: string): ArrayLike<Element>;
  closest(selector: string): Element | null;
  appendChild(node: Node): void;
  replaceWith(node: Node): void;
}

export interface Document {
  readonly body: Element | null;
  readonly documentElement: Element;
  readonly title: string;
  createElement(name: string): Element;
}

/** Parses as a browser does, but domino can neither run a script nor load anything. */
export function parseHtml(html: string): Document {
  const document = (
    domino as { createDocument(html: string, force: true): Document }
  ).createDocument(html, true);
  for (const element of all(document.documentElement, '*')) {
    if (!/^[a-z][\w-]*(?::[a-z][\w-]*)?$/i.test(element.nodeName)) asSpan(element);
  }
  return document;
}

/** An unescaped `<li@example.org>` is an element to a browser, under a name that cannot be copied. */
function asSpan(element: Element): void {
  const span = element.ownerDocument.createElement('span');
  for (const child of takeChildren(element)) span.appendChild(child);
  element.replaceWith(span);
}

/** From the last, since domino numbers the rest again after each one that leaves before them. */
export function takeChildren(parent: Element): Node[] {
  const nodes = Array.from(parent.childNodes);
  for (const node of nodes.toReversed()) node.remove();
  return nodes;
}

export const all = (root: Element, selector: string): Element[] =>
  Array.from(root.querySelectorAll(selector));

export const textOf = (node: Node): string => node.textContent.replace(/\s+/g, ' ').trim();
