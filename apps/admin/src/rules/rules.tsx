import {
  Badge,
  Button,
  Checkbox,
  Group,
  MultiSelect,
  NumberInput,
  Stack,
  Text,
} from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Rule, TargetRule } from '#sdk';
import { useActorName } from '../common/actor';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { Page, Panel } from '../common/page';
import { useAction } from '../common/queries';
import { holds, useMe, usePeople } from '../common/session';
import { Loaded } from '../common/states';
import { useTargetName } from '../common/targets';
import { describeRule } from './describe';
import { RULES, useRules } from './use-rules';

export default function Rules(): ReactNode {
  const rules = useRules();
  const [editing, setEditing] = useState<TargetRule | null>(null);
  const [targetName, nameOf] = [useTargetName(), useActorName()];
  const isAdmin = holds(useMe().roles, 'admin');
  const reset = useAction((target: string) => client.signoff.setRule(target, null), {
    refresh: RULES,
  });

  const actions = (one: TargetRule): ReactNode => (
    <>
      {one.isDefault && (
        <Badge variant="default" tt="none" fw={500}>
          {t('Default', '默认')}
        </Badge>
      )}
      {isAdmin && !one.isDefault && (
        <Button size="compact-xs" variant="default" onClick={() => reset.mutate(one.target)}>
          {t('Use the default', '恢复默认')}
        </Button>
      )}
      {isAdmin && (
        <Button size="compact-xs" variant="default" onClick={() => setEditing(one)}>
          {t('Change', '修改')}
        </Button>
      )}
    </>
  );
  return (
    <Page
      title={t('Approval rules', '审批规则')}
      lead={t(
        'A task keeps the rule that it started under. The default asks for a second person once there is more than one user.',
        '任务沿用开始时的规则。用户多于一人时，默认规则要求由另一人批准。',
      )}
      narrow
    >
      <Loaded query={rules}>
        {(items) => (
          <Stack gap="sm">
            {items.map((one) => (
              <Panel key={one.target} title={targetName(one.target)} actions={actions(one)}>
                <Text c="dimmed">{describeRule(one.rule, nameOf)}</Text>
              </Panel>
            ))}
          </Stack>
        )}
      </Loaded>
      {editing && <RuleDialog {...editing} onClose={() => setEditing(null)} />}
    </Page>
  );
}

function RuleDialog({
  target,
  rule: before,
  onClose,
}: TargetRule & { onClose: () => void }): ReactNode {
  const [rule, setRule] = useState(before);
  const change = (changes: Partial<Rule>): void => setRule({ ...rule, ...changes });
  const approvers = usePeople().filter(
    ({ roles, disabled }) => !disabled && holds(roles, 'approver'),
  );
  const save = useAction(() => client.signoff.setRule(target, rule), {
    refresh: RULES,
    quiet: true,
    done: onClose,
  });
  return (
    <Dialog
      title={useTargetName()(target)}
      verb={t('Save', '保存')}
      action={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <Group align="flex-start" gap="sm">
        <MultiSelect
          flex="1 1 240px"
          label={t('Who may approve', '谁可以批准')}
          placeholder={rule.approvers ? undefined : t('Any approver', '任意审批人')}
          data={approvers.map(({ actor, name }) => ({ value: actor, label: name }))}
          value={rule.approvers ?? []}
          onChange={(chosen) => change({ approvers: chosen.length > 0 ? chosen : null })}
          searchable
          hidePickedOptions
        />
        <NumberInput
          w={130}
          label={t('How many', '所需人数')}
          min={1}
          max={20}
          allowDecimal={false}
          value={rule.needed}
          onChange={(needed) => change({ needed: Number(needed) })}
        />
      </Group>
      <Checkbox
        label={t(
          'The author reads and submits the draft before approvers see it',
          '作者阅读并提交后，审批人才能看到稿件',
        )}
        checked={rule.submit}
        onChange={(event) => change({ submit: event.currentTarget.checked })}
      />
      <Checkbox
        label={t(
          'An author who is also an approver may approve their own',
          '兼任审批人的作者可以批准自己的稿件',
        )}
        checked={rule.authorMay}
        onChange={(event) => change({ authorMay: event.currentTarget.checked })}
      />
      {rule.needed > (rule.approvers ?? approvers).length && (
        <Notice tone="warn">
          {t(
            'There are fewer approvers than that, so nothing could be published.',
            '审批人数量不足，任何内容都将无法发布。',
          )}
        </Notice>
      )}
    </Dialog>
  );
}
