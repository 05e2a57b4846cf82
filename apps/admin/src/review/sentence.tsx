import type { ReactNode } from 'react';
import type { Section } from '../article/article';
import { findingsAt, isBlocking, placeId } from './places';
import classes from './review.module.css';
import { useReview } from './use-review';

interface Props {
  readonly section: Section;
  readonly index: number;
  readonly children: ReactNode;
}

/** A sentence that can be picked. It is a span because a button cannot run on from line to line. */
export function PickableSentence({ section, index, children }: Props): ReactNode {
  const { article, selected, select, tabStop } = useReview();
  const id = placeId(section, index);
  const findings = findingsAt(article, section, index).filter(({ waiver }) => !waiver);
  const isSelected = selected?.id === id;
  const toggle = (): void => select(isSelected ? null : id);
  return (
    <span
      role="button"
      tabIndex={tabStop === id ? 0 : -1}
      aria-pressed={isSelected}
      className={classes.sentence}
      data-place={id}
      data-finding={
        findings.some(isBlocking) ? 'serious' : findings.length > 0 ? 'minor' : undefined
      }
      // Someone who is selecting words to copy has not picked a sentence.
      onClick={() => getSelection()?.isCollapsed !== false && toggle()}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        toggle();
      }}
    >
      {children}
    </span>
  );
}
