import { Progress as Bar, Spoiler, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Disclaimer, PlainSection, Sheet } from '../article/article';
import { Actor } from '../common/actor';
import { formatCost, formatNumber } from '../common/format';
import { t } from '../common/language';
import { Facts, Panel } from '../common/page';
import { Loading } from '../common/states';
import { useTargetName } from '../common/targets';
import { Linked } from '../derive/linked';
import { FlagNotice } from '../recall/flag-notice';
import { NextStep } from './next-step';
import { Pipeline } from './pipeline';
import { ResearchProblems } from './research-problems';
import { Sources } from './sources';
import classes from './task.module.css';
import { useTask } from './use-task';

export default function Progress(): ReactNode {
  const { task } = useTask();
  return (
    <Stack gap="lg">
      <Pipeline />
      <FlagNotice />
      <Linked />
      <NextStep />
      <ResearchProblems />
      <div className={classes.columns}>
        <Draft />
        <Stack gap="md">
          <Panel title={t('Brief', '写作要求')}>
            <Spoiler maxHeight={130} showLabel={t('More', '展开')} hideLabel={t('Less', '收起')}>
              <Text style={{ whiteSpace: 'pre-wrap' }}>{task.brief}</Text>
            </Spoiler>
            {task.targetReason && <TargetReason reason={task.targetReason} />}
          </Panel>
          <Cost />
          <Sources />
          {task.signoff.sharedWith.length > 0 && (
            <Panel title={t('Shared with', '共享给')}>
              <Stack gap={6}>
                {task.signoff.sharedWith.map((actor) => (
                  <Actor key={actor} actor={actor} />
                ))}
              </Stack>
            </Panel>
          )}
        </Stack>
      </div>
    </Stack>
  );
}

function TargetReason({ reason }: { reason: string }): ReactNode {
  const target = useTargetName()(useTask().task.target);
  // The server words it in English, and quotes the phrase that decided it if one did.
  const cue = /“.*”/.exec(reason)?.[0];
  const why = cue ? `写作要求中提到了${cue}` : '写作要求未指明类型，因此使用默认类型';
  return (
    <Text size="xs" c="dimmed" mt="xs">
      {t(`The supervisor chose ${target}: ${reason}.`, `统筹智能体选择了“${target}”：${why}。`)}
    </Text>
  );
}

/** The outline's sections, each filled in as it is written. */
function Draft(): ReactNode {
  const { outline, article, status } = useTask().task;
  if (!outline) {
    return (
      <Text c="dimmed" py="md">
        {t('The draft appears here, section by section.', '稿件会在这里逐节显示。')}
      </Text>
    );
  }
  return (
    <Sheet title={article?.title ?? outline.title} language={article?.language}>
      {outline.sections.map(({ id, heading }) => {
        const section = article?.sections.find((one) => one.id === id);
        if (section) return <PlainSection key={id} section={section} />;
        return (
          <section key={id}>
            {heading && <h3>{heading}</h3>}
            {status === 'writing' ? (
              <Loading rows={3} />
            ) : (
              <Text c="dimmed" ff="text">
                {t('Not written yet.', '尚未撰写。')}
              </Text>
            )}
          </section>
        );
      })}
      <Disclaimer text={article?.disclaimer} />
    </Sheet>
  );
}

export function Cost(): ReactNode {
  const { usage, tokenBudget } = useTask().task;
  const about = usage.estimated ? '≈ ' : '';
  const cap = tokenBudget === null ? '' : ` / ${formatNumber(tokenBudget)}`;
  return (
    <Panel title={t('Cost so far', '目前用量')}>
      <Facts
        rows={[
          [t('Calls', '调用次数'), formatNumber(usage.calls)],
          [t('Cost', '费用'), usage.cost !== null && formatCost(usage.cost)],
          [t('Tokens', 'Token'), `${about}${formatNumber(usage.totalTokens)}${cap}`],
        ]}
      />
      {tokenBudget !== null && (
        <Bar
          mt="xs"
          size="sm"
          value={Math.min(100, (100 * usage.totalTokens) / tokenBudget)}
          aria-label={t('Share of the token budget used', '已用的 Token 预算')}
        />
      )}
    </Panel>
  );
}
