import { Button, Divider, Kbd, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Actor, useActorName } from '../common/actor';
import { client } from '../common/client';
import { counted, formatNumber, listed } from '../common/format';
import { t } from '../common/language';
import { Facts } from '../common/page';
import { holds, useMe } from '../common/session';
import { describeRule } from '../rules/describe';
import { useRules } from '../rules/use-rules';
import { useTask, useTaskAction } from '../task/use-task';
import { indexOfFinding, isBlocking, placeId, type Place } from './places';
import classes from './review.module.css';
import { findingName } from './terms';
import { useReview } from './use-review';

const heading = (words: string): ReactNode => (
  <Title order={2} size="h3">
    {words}
  </Title>
);

export function Overview({ places }: { places: readonly Place[] }): ReactNode {
  const { article, select } = useReview();
  const { review, findings, summary, length, language } = article;
  const labelled = (label: string | null): ReactNode => {
    const count = places.filter(({ sentence }) => sentence.label === label).length;
    return count > 0 && formatNumber(count);
  };
  const open = findings.filter(({ waiver }) => !waiver);
  const waived = findings.length - open.length;
  return (
    <Stack gap="xs">
      <Text c="dimmed">
        {t(
          'Pick a sentence to see the passage that it rests on.',
          '点击任意句子，查看它依据的资料原文。',
        )}
      </Text>
      <Divider my={4} />
      {heading(t('Sentences', '句子'))}
      <Facts
        rows={[
          [t('Quoted', '原文引用'), labelled('quoted')],
          [t('Supported', '有资料支持'), labelled('supported')],
          [t('Unsupported', '资料不支持'), labelled('unsupported')],
          [
            review
              ? t('Without a citation', '没有引用')
              : t('Uncited or not checked yet', '无引用或尚未核对'),
            labelled(null),
          ],
          [
            t('Length', '篇幅'),
            language === 'zh' ? counted(length, 'character', '字') : counted(length, 'word', '词'),
          ],
        ]}
      />
      <Divider my={4} />
      {heading(t('Findings', '问题'))}
      {open.map((finding, at) => (
        <button
          key={at}
          type="button"
          className={classes.jump}
          data-serious={isBlocking(finding)}
          onClick={() => select(placeId({ id: finding.sectionId }, indexOfFinding(finding) ?? 0))}
        >
          {findingName(finding.code)}
          <span>{article.sections.find(({ id }) => id === finding.sectionId)?.heading}</span>
        </button>
      ))}
      {open.length === 0 && (
        <Text c="dimmed">
          {review
            ? t('None is open.', '没有待处理的问题。')
            : t('The review is still to come.', '审核尚未完成。')}
        </Text>
      )}
      <Facts
        rows={[
          [t('Waived', '已豁免'), waived > 0 && formatNumber(waived)],
          [
            t('Facts · structure · style', '事实 · 结构 · 文风'),
            review &&
              `${review.scores.facts} · ${review.scores.structure} · ${review.scores.style}`,
          ],
        ]}
      />
      {summary && (
        <>
          <Divider my={4} />
          {heading(t('Summary', '摘要'))}
          <Text>{summary}</Text>
        </>
      )}
      <Divider my={4} />
      {heading(t('Approval', '审批'))}
      <Approval />
      <Text size="xs" c="dimmed" mt="xs" visibleFrom="md">
        <Kbd size="xs">J</Kbd> <Kbd size="xs">K</Kbd> {t('sentences', '切换句子')} ·{' '}
        <Kbd size="xs">N</Kbd> {t('next finding', '下一个问题')}
      </Text>
    </Stack>
  );
}

function Approval(): ReactNode {
  const { task, mayEdit } = useTask();
  const { rule, submission, votes } = task.signoff;
  const nameOf = useActorName();
  const present = useRules().data?.find(({ target }) => target === task.target)?.rule;
  const isDated = present && describeRule(present, nameOf) !== describeRule(rule, nameOf);
  const apply = useTaskAction(() => client.signoff.applyRule(task.id));
  return (
    <>
      <Text c="dimmed">{describeRule(rule, nameOf)}</Text>
      <Facts
        rows={[
          [t('Submitted by', '提交人'), submission && <Actor actor={submission.by} />],
          [t('Approved so far by', '已批准'), votes.length > 0 && listed(votes.map(nameOf))],
        ]}
      />
      {holds(useMe().roles, 'admin') && mayEdit && isDated && (
        <Button
          size="xs"
          variant="default"
          loading={apply.isPending}
          onClick={() => apply.mutate()}
        >
          {t('The rule has changed. Apply it here', '规则已变更，应用到此任务')}
        </Button>
      )}
    </>
  );
}
