import { NativeSelect, Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Finding } from '#sdk';
import type { Sentence } from '../article/article';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { t } from '../common/language';
import { Loaded } from '../common/states';
import { useTask, useTaskAction } from '../task/use-task';
import classes from './review.module.css';
import { useSource } from './source-passage';
import { useReview } from './use-review';

interface Props {
  readonly finding: Finding;
  readonly sentence: Sentence;
  readonly onClose: () => void;
}

export function CiteDialog({ finding, sentence, onClose }: Props): ReactNode {
  const { id, sources } = useTask().task;
  const { article, markOwn } = useReview();
  const [sourceId, setSourceId] = useState(sentence.passage?.sourceId ?? sources[0]?.id ?? '');
  const [quote, setQuote] = useState('');
  const source = useSource(sourceId);
  const cite = useTaskAction(
    async () => {
      const saved = await client.citePassage(id, { findingId: finding.id, sourceId, quote });
      if (saved.article) markOwn(finding.sectionId, article, saved.article);
    },
    { quiet: true, done: onClose },
  );
  return (
    <Dialog
      title={t('Cite a passage', '指定出处')}
      verb={t('Cite this', '引用这段')}
      disabled={quote.trim() === ''}
      action={cite}
      onSubmit={() => cite.mutate()}
      onClose={onClose}
    >
      <Text className={classes.quoted}>{sentence.text}</Text>
      <NativeSelect
        label={t('Source', '资料')}
        data={sources.map(({ id: value, title: label }) => ({ value, label }))}
        value={sourceId}
        onChange={(event) => {
          setSourceId(event.currentTarget.value);
          setQuote('');
        }}
      />
      <Loaded query={source}>
        {({ text }) => (
          <Textarea
            label={t('Select the words that support the sentence', '选中能支持这句话的文字')}
            rows={10}
            // Not read-only, since that takes the caret away from the keyboard.
            value={text}
            onChange={() => undefined}
            inputMode="none"
            onSelect={({ currentTarget: { selectionStart, selectionEnd } }) =>
              setQuote(selectedIn(text, selectionStart, selectionEnd))
            }
          />
        )}
      </Loaded>
      {quote !== '' && (
        <Text lineClamp={4}>
          <mark className={classes.mark}>{quote}</mark>
        </Text>
      )}
    </Dialog>
  );
}

/** A text field counts CR LF as one character, and a quote must have the source's own bytes. */
function selectedIn(text: string, start: number, end: number): string {
  const offsetOf = (position: number): number => {
    let offset = position;
    for (let at = text.indexOf('\r\n'); at !== -1 && at < offset; at = text.indexOf('\r\n', at + 2))
      offset++;
    return offset;
  };
  return text.slice(offsetOf(start), offsetOf(end));
}
