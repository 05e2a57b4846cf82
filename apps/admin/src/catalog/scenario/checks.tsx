import { Checkbox, MultiSelect, NumberInput, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Rule, ScenarioEntry } from '#sdk';
import { t } from '../../common/language';
import { channelName } from '../../common/terms';
import { RuleFields } from '../../rules/rule-fields';
import { BELOW, Section } from '../editor/section';
import type { Form } from '../editor/use-form';
import type { Choices } from '../registries';
import { fieldName } from '../terms';

type Gate = ScenarioEntry['gates'][number];

const GATES: readonly (readonly [Gate, label: string, description: string])[] = [
  [
    'outline',
    t('Confirm the outline', '确认大纲'),
    t(
      'The author sees it before anything is written. It needs an outline role.',
      '动笔前由作者确认。需要场景中有大纲角色。',
    ),
  ],
  [
    'review_escalation',
    t('When review does not pass', '审核未通过时'),
    t(
      'A person is asked once the rewrite rounds are used up. Otherwise the findings wait at the publish gate.',
      '改写轮数用完后交由人工处理。不勾选时，问题会留到发布审批。',
    ),
  ],
  [
    'publish',
    t('Before publishing (always)', '发布前审批（固定）'),
    t('Nothing is published until a person approves it.', '未经人工批准，任何内容都不会发布。'),
  ],
];

const FIRST_RULE: Rule = { approvers: null, needed: 1, authorMay: false, submit: true };
const WHOLE = { ...BELOW, allowDecimal: false, allowNegative: false, hideControls: true };

interface Props {
  readonly form: Form<ScenarioEntry>;
  readonly choices: Choices;
  readonly hasOutline: boolean;
}

export function Checks({ form, choices, hasOutline }: Props): ReactNode {
  const { entry, saved, change, readOnly } = form;
  const channels = [
    ...new Set([...choices.channels, ...entry.channels, ...entry.otherChannels]),
  ].map((value) => ({ value, label: channelName(value) }));
  const toggle = (gate: Gate, isOn: boolean): void =>
    change({
      gates: GATES.map(([one]) => one).filter((one) =>
        one === gate ? isOn : entry.gates.includes(one),
      ),
    });
  return (
    <>
      <Section
        title={fieldName('gates')}
        lead={t('Where a task stops for a person.', '任务在哪些环节停下来等待人工。')}
      >
        {GATES.map(([gate, label, description]) => (
          <Checkbox
            key={gate}
            label={label}
            description={description}
            disabled={readOnly || gate === 'publish' || (gate === 'outline' && !hasOutline)}
            checked={entry.gates.includes(gate)}
            onChange={(event) => toggle(gate, event.currentTarget.checked)}
          />
        ))}
      </Section>
      <Section
        title={t('Thresholds and budget', '质量门槛与预算')}
        lead={t('Citations are checked whatever is set here.', '无论如何设置，引用都会经过核对。')}
      >
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <NumberInput
            {...form.number('passScore')}
            {...WHOLE}
            max={100}
            description={t(
              'Out of 100, for each of facts, structure and style.',
              '满分 100，事实、结构、文风均须达到。',
            )}
          />
          <NumberInput
            {...form.number('maxRounds')}
            {...WHOLE}
            max={10}
            description={t(
              'For a section that fails review, up to 10.',
              '每节未通过审核时的改写次数，最多 10 轮。',
            )}
          />
          <NumberInput
            {...form.number('minCards')}
            {...WHOLE}
            min={1}
            max={100}
            description={t('Passages that research has to find.', '调研至少要找到的资料段落数。')}
          />
          <NumberInput
            {...form.number('tokenBudget')}
            {...WHOLE}
            min={1}
            thousandSeparator=","
            placeholder={t("The server's default", '服务器默认值')}
            description={t(
              'For one task. At the limit a person is asked.',
              '每个任务的上限，用完后交由人工决定。',
            )}
          />
        </SimpleGrid>
      </Section>
      <Section title={fieldName('approvalRule')}>
        <Checkbox
          label={t('Use the default rule', '使用默认规则')}
          description={t(
            'It asks for a second person once there is more than one user.',
            '用户多于一人时，要求由另一人批准。',
          )}
          disabled={readOnly}
          checked={entry.approvalRule === null}
          onChange={({ currentTarget: { checked } }) =>
            change({ approvalRule: checked ? null : (saved.approvalRule ?? FIRST_RULE) })
          }
        />
        {entry.approvalRule && (
          <RuleFields
            rule={entry.approvalRule}
            readOnly={readOnly}
            onChange={(approvalRule) => change({ approvalRule })}
          />
        )}
      </Section>
      <Section title={t('Publishing', '发布')}>
        <MultiSelect
          {...form.value('channels')}
          {...BELOW}
          description={t(
            'Where an approved piece goes, unless its plan names others.',
            '获批的稿件默认发布到哪里。',
          )}
          error={entry.channels.length === 0 && t('Choose at least one.', '请至少选择一个。')}
          data={channels}
        />
        <MultiSelect
          {...form.value('otherChannels')}
          {...BELOW}
          description={t(
            "Those that a person may add to a task's plan. A channel is listed once its credentials are set on the server.",
            '可在任务的发布计划中另行添加的渠道。在服务器上配置凭据后，渠道才会出现在这里。',
          )}
          data={channels}
        />
      </Section>
    </>
  );
}
