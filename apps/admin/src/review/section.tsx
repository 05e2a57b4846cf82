import { Button } from '@mantine/core';
import { Pencil, WandSparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Section } from '../article/article';
import { SectionBody } from '../article/section-body';
import { t } from '../common/language';
import { useTask } from '../task/use-task';
import { CommentNote, UnsentNote } from './comments';
import { FindingNote } from './finding-note';
import { findingsAt, indexOfAnchor, keyOf, type Anchor } from './places';
import classes from './review.module.css';
import { RewriteDialog } from './rewrite-dialog';
import { SectionEditor, useStartEditing } from './section-editor';
import { PickableSentence } from './sentence';
import { useReview, useTypings, useUnsent } from './use-review';

/** A section with its findings and comments, each under the paragraph that it is about. */
export function ReviewSection({ section }: { section: Section }): ReactNode {
  const { task, mayEdit } = useTask();
  const { article } = useReview();
  const [[typings], [unsent]] = [useTypings(), useUnsent()];
  const startEditing = useStartEditing();
  const [isRewriting, setRewriting] = useState(false);
  const typing = typings[section.id];
  const name = section.heading || article.title;

  const notesAt = (indexes: readonly (number | null)[]): ReactNode => {
    const notes = indexes.flatMap((index) => {
      const isHere = (one: Anchor): boolean =>
        one.key === keyOf(section) && indexOfAnchor(one, section) === index;
      return [
        ...findingsAt(article, section, index).map((one) => (
          <FindingNote key={`${one.id}.${index}`} finding={one} section={section} />
        )),
        ...task.comments
          .filter(isHere)
          .map((one) => <CommentNote key={one.id} comment={one} section={section} />),
        ...unsent.filter(isHere).map((one) => <UnsentNote key={one.id} comment={one} />),
      ];
    });
    return notes.length > 0 && <div className={classes.notes}>{notes}</div>;
  };
  return (
    <section className={classes.section} aria-label={name}>
      <div className={classes.sectionHead}>
        {section.heading && <h3>{section.heading}</h3>}
        {mayEdit && !typing && (
          <div className={classes.tools}>
            <Button
              size="compact-xs"
              variant="default"
              leftSection={<Pencil size={12} />}
              onClick={() => startEditing(section)}
            >
              {t('Edit', '编辑')}
            </Button>
            <Button
              size="compact-xs"
              variant="default"
              leftSection={<WandSparkles size={12} />}
              onClick={() => setRewriting(true)}
            >
              {t('Rewrite', '改写')}
            </Button>
          </div>
        )}
      </div>
      {notesAt(typing ? [null, ...section.sentences.keys()] : [null])}
      {typing ? (
        <SectionEditor section={section} typing={typing} />
      ) : (
        <SectionBody
          section={section}
          sentence={(index, content) => (
            <PickableSentence section={section} index={index}>
              {content}
            </PickableSentence>
          )}
          under={notesAt}
        />
      )}
      {isRewriting && <RewriteDialog section={section} onClose={() => setRewriting(false)} />}
    </section>
  );
}
