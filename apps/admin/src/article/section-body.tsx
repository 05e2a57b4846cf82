import type { RootContent } from 'mdast';
import { Fragment, useMemo, type ReactNode } from 'react';
import type { Section } from './article';
import classes from './article.module.css';
import { blocksOf, rangeOf, runsOf, type Inline } from './runs';

interface Props {
  readonly section: Pick<Section, 'draft' | 'sentences'>;
  /** Wraps a sentence, given its index. A row of a table is one sentence in several cells. */
  readonly sentence?: (index: number, content: ReactNode) => ReactNode;
  /** What goes under a paragraph, list or table, given the indexes of its sentences. */
  readonly under?: (indexes: readonly number[]) => ReactNode;
}

/** A section's Markdown as elements that React makes, so that no text can become markup. */
export function SectionBody({ section: { draft, sentences }, sentence, under }: Props): ReactNode {
  const blocks = useMemo(() => blocksOf(draft), [draft]);

  const line = (nodes: readonly RootContent[], isLastPart = true): ReactNode =>
    runsOf(draft, nodes, sentences).map(({ sentence: index, content }, key) => {
      if (index === null) return <Fragment key={key}>{inline(content)}</Fragment>;
      const numbers = isLastPart ? (sentences[index]?.citations ?? []) : [];
      const cited = (
        <>
          {inline(content)}
          {numbers.length > 0 && <sup className={classes.citation}>[{numbers.join(', ')}]</sup>}
        </>
      );
      return <Fragment key={key}>{sentence ? sentence(index, cited) : cited}</Fragment>;
    });

  const block = (node: RootContent, key: number): ReactNode => {
    switch (node.type) {
      case 'paragraph':
        return <p key={key}>{line(node.children)}</p>;
      case 'heading':
        return <h4 key={key}>{line(node.children)}</h4>;
      case 'blockquote':
        return <blockquote key={key}>{node.children.map(block)}</blockquote>;
      case 'listItem':
        return <li key={key}>{node.children.map(block)}</li>;
      case 'list':
        return node.ordered ? (
          <ol key={key} start={node.start ?? 1}>
            {node.children.map(block)}
          </ol>
        ) : (
          <ul key={key}>{node.children.map(block)}</ul>
        );
      case 'table':
        return (
          <table key={key}>
            <tbody>
              {node.children.map(({ children: cells }, row) => (
                <tr key={row}>
                  {cells.map((cell, at) => {
                    const Cell = row === 0 ? 'th' : 'td';
                    return <Cell key={at}>{line(cell.children, at === cells.length - 1)}</Cell>;
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        );
      case 'thematicBreak':
        return <hr key={key} />;
      default:
        return <p key={key}>{line([node])}</p>;
    }
  };

  // By where they end, since a sentence of a list or a quote may start before its block's text.
  const blockOf = sentences.map(({ end }) =>
    blocks.findLastIndex((node) => rangeOf(node).start < end),
  );
  return blocks.map((node, at) => (
    <Fragment key={at}>
      {block(node, 0)}
      {under?.(blockOf.flatMap((of, index) => (of === at ? [index] : [])))}
    </Fragment>
  ));
}

function inline(content: readonly Inline[]): ReactNode {
  return content.map((one, key) => {
    if (one.kind === 'break') return <br key={key} />;
    if ('text' in one) return one.kind === 'code' ? <code key={key}>{one.text}</code> : one.text;
    const Tag = one.kind === 'strong' ? 'strong' : 'em';
    return <Tag key={key}>{inline(one.children)}</Tag>;
  });
}
