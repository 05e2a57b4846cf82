import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Channel, Plan } from '#sdk';
import { edited, unsent, type Draft } from '../catalog/editor/draft';
import { client } from '../common/client';
import { useKept } from '../common/kept';
import { t } from '../common/language';
import { Notice, Refused } from '../common/notice';
import { Panel } from '../common/page';
import { ActionBar } from '../task/action-bar';
import { useTask, useTaskAction } from '../task/use-task';
import { ChannelFields } from './channel-fields';
import { LimitedText } from './limited-text';
import { PictureFields } from './picture-fields';
import { chosenOf, editOf, fieldsOf, oneLine, type Fields, type PlanForm } from './plan-form';

const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function PlanEditor({
  plan,
  channels,
}: {
  plan: Plan;
  channels: readonly Channel[];
}): ReactNode {
  const { id, status, signoff } = useTask().task;
  const [draft, setDraft] = useKept<Draft<Fields> | null>(`${id}.plan`, null);
  const saved = fieldsOf(plan);
  const fields = { ...saved, ...draft?.changes };
  const form: PlanForm = {
    plan,
    fields,
    channels,
    // From the draft as it then is, since an upload ends while the person types.
    change: (changes) =>
      setDraft((now) => edited(saved, now, changes({ ...saved, ...now?.changes }))),
  };
  const save = useTaskAction(
    (sent: Draft<Fields>) =>
      client.publishing.editPlan(id, { ...editOf(sent.changes), revision: sent.version }),
    { quiet: true, done: (_task, sent) => setDraft((now) => unsent(now, sent, sent.version + 1)) },
  );
  const isOvertaken = draft !== null && draft.version !== plan.revision && !save.isPending;
  const voids = status === 'scheduled' || status === 'failed' || signoff.votes.length > 0;
  return (
    <form
      aria-label={t('Plan', '发布计划')}
      onSubmit={(event) => {
        event.preventDefault();
        if (draft) save.mutate(draft);
      }}
    >
      <Stack gap="md">
        <ChannelFields form={form} />
        <Wording form={form} />
        <PictureFields form={form} />
      </Stack>
      {draft && (
        <ActionBar>
          <Stack gap="xs" flex="1 1 220px" miw={0}>
            {isOvertaken ? (
              <Notice tone="warn" announced>
                {t(
                  'Someone else has changed the plan. Keep your changes on top of theirs, or discard yours.',
                  '其他人修改了发布计划。你可以在其基础上保留自己的修改，或放弃修改。',
                )}
              </Notice>
            ) : save.error ? (
              <Refused error={save.error} />
            ) : (
              <Text c="dimmed">
                {voids
                  ? t(
                      'Saving voids any approval, and it is asked for again.',
                      '保存后已有的批准将失效，须重新审批。',
                    )
                  : t('The preview follows once you save.', '保存后预览会随之更新。')}
              </Text>
            )}
          </Stack>
          <Group gap="xs">
            <Button
              variant="default"
              onClick={() => {
                setDraft(null);
                save.reset();
              }}
            >
              {t('Discard', '放弃修改')}
            </Button>
            {isOvertaken ? (
              <Button
                key="keep"
                onClick={() => {
                  setDraft({ ...draft, version: plan.revision });
                  save.reset();
                }}
              >
                {t('Keep my changes', '保留我的修改')}
              </Button>
            ) : (
              <Button
                key="save"
                type="submit"
                disabled={fields.channels.length === 0}
                loading={save.isPending}
              >
                {t('Save the plan', '保存计划')}
              </Button>
            )}
          </Group>
        </ActionBar>
      )}
    </form>
  );
}

function Wording({ form }: { form: PlanForm }): ReactNode {
  const { plan, fields, change } = form;
  const { article } = useTask().task;
  const chosen = chosenOf(form);
  // The article has the agent's words only while the saved plan has none of a person's.
  const title = (plan.title === null && article?.title) || '';
  const summary = (plan.summary === null && article?.summary) || '';
  const agents = t("Left empty, it is the agent's", '留空则由智能体拟定');
  const hasOwnTitle = ({ name }: Channel): boolean =>
    fields.channels.some((choice) => choice.channel === name && oneLine(choice.title ?? '') !== '');
  return (
    <Panel title={t('Title, summary and time', '标题、摘要与时间')}>
      <Stack gap="sm">
        <LimitedText
          field="title"
          label={t('Title', '标题')}
          placeholder={title || agents}
          channels={chosen.filter((one) => !hasOwnTitle(one))}
          fallback={title}
          value={fields.title}
          onChange={(typed) => change(() => ({ title: typed }))}
        />
        <LimitedText
          field="summary"
          label={t('Summary', '摘要')}
          placeholder={summary || agents}
          minRows={3}
          channels={chosen}
          value={fields.summary}
          onChange={(typed) => change(() => ({ summary: typed }))}
        />
        <Group gap="xs" align="flex-start">
          <TextInput
            type="datetime-local"
            flex={1}
            label={t('Not before', '定时发布')}
            inputWrapperOrder={['label', 'input', 'description']}
            description={t(
              `In your time zone, ${ZONE}. Left empty, it goes out once it is approved.`,
              `按你所在的时区（${ZONE}）。留空则批准后立即发布。`,
            )}
            max="9999-12-31T00:00"
            value={fields.at}
            onChange={({ currentTarget: { value } }) => change(() => ({ at: value }))}
          />
          {fields.at && (
            <Button mt={25} variant="default" onClick={() => change(() => ({ at: '' }))}>
              {t('Clear', '清除')}
            </Button>
          )}
        </Group>
      </Stack>
    </Panel>
  );
}
