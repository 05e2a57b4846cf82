import { Button, Group, SegmentedControl, Stack, Text, Textarea } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import type { Sentence } from '../article/article';
import { cardsIn } from '../article/runs';
import { Actor } from '../common/actor';
import { useKept } from '../common/kept';
import { t } from '../common/language';
import { Notice, type Tone } from '../common/notice';
import { Facts } from '../common/page';
import { useTask } from '../task/use-task';
import { findingsAt, keyOf, type Place } from './places';
import { SourcePassage, type Passage } from './source-passage';
import { useReview, useUnsent } from './use-review';

function verdictOn({ label, judgedBy }: Sentence, cites: boolean): [Tone, string, string] {
  const judge =
    judgedBy === 'model'
      ? t('Judged by a model.', '由模型判断。')
      : t('Checked by the program.', '由程序核对。');
  switch (label) {
    case 'quoted':
      return [
        'good',
        t('Quoted', '原文引用'),
        t('It is in the source, word for word.', '与资料原文一字不差。'),
      ];
    case 'supported':
      return ['good', t('Supported', '有资料支持'), judge];
    case 'unsupported':
      return ['bad', t('Unsupported', '资料不支持'), judge];
    default:
      return cites
        ? [
            'plain',
            t('Not checked yet', '尚未核对'),
            t('Its review is still to come.', '审核尚未完成。'),
          ]
        : [
            'plain',
            t('No citation', '没有引用'),
            t('It rests on no source.', '这句话没有注明出处。'),
          ];
  }
}

/** What one sentence rests on, and who wrote it. */
export function Evidence({ place }: { place: Place }): ReactNode {
  const { task, standing } = useTask();
  const { section, sentence } = place;
  const findings = findingsAt(useReview().article, section, place.index).filter(
    ({ waiver }) => !waiver,
  );
  const [which, setWhich] = useState('0');
  const cited = cardsIn(section.draft.slice(sentence.start, sentence.end));
  const { passage: judged } = sentence;
  const others = task.cards.filter(
    ({ id, sourceId, start }) =>
      cited.includes(id) && (sourceId !== judged?.sourceId || start !== judged.start),
  );
  const passages: Passage[] = [...(judged ? [judged] : []), ...others];
  const passage = passages[Number(which)] ?? passages[0];
  const [tone, label, meaning] = verdictOn(sentence, cited.length > 0);
  return (
    <Stack gap="sm">
      <Notice tone={tone} title={label}>
        {[...findings.map(({ message }) => message), meaning].join('\n')}
      </Notice>
      <Facts rows={[[t('Written by', '作者'), <Actor key="author" actor={sentence.author} />]]} />
      {passages.length > 1 && (
        <SegmentedControl
          size="xs"
          aria-label={t('Passages that it cites', '引用的段落')}
          data={passages.map((_, at) => ({
            value: String(at),
            label: passages.length > 3 ? String(at + 1) : t(`Passage ${at + 1}`, `出处 ${at + 1}`),
          }))}
          value={which}
          onChange={setWhich}
        />
      )}
      {passage && <SourcePassage passage={passage} />}
      {task.approval?.kind === 'publish' && !standing.barToRefuse && <NewComment place={place} />}
    </Stack>
  );
}

function NewComment({ place: { section, sentence } }: { place: Place }): ReactNode {
  const [unsent, setUnsent] = useUnsent();
  // By its words, so that it cannot come to stand under another sentence.
  const [text, setText] = useKept(
    `${useTask().task.id}.comment.${section.id}.${sentence.text}`,
    '',
  );
  const add = (): void => {
    setUnsent([
      ...unsent,
      { id: randomId(), text: text.trim(), key: keyOf(section), quote: sentence.text },
    ]);
    setText('');
  };
  const label = t('Comment on this sentence', '给这句话写批注');
  return (
    <Stack gap={6}>
      <Textarea
        aria-label={label}
        placeholder={label}
        autosize
        maxRows={5}
        maxLength={2000}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
      />
      {text.trim() !== '' && (
        <Group justify="space-between" gap="xs" wrap="nowrap">
          <Text size="xs" c="dimmed">
            {t('It is sent when you request changes.', '退回修改时一并发送。')}
          </Text>
          <Button size="xs" flex="none" onClick={add}>
            {t('Add comment', '添加批注')}
          </Button>
        </Group>
      )}
    </Stack>
  );
}
