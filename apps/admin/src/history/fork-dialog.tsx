import { Checkbox, NativeSelect, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { useKept } from '../common/kept';
import { t } from '../common/language';
import { useAction } from '../common/queries';
import { holds, useMe } from '../common/session';
import { useModel } from '../operations/use-model';
import { useTask } from '../task/use-task';
import { forkRequest, NO_CHANGES, type ForkForm } from './fork-form';
import { callerName, ROLES } from './wording';

interface FieldsProps {
  readonly form: ForkForm;
  readonly change: (fields: Partial<ForkForm>) => void;
}

export default function ForkDialog({
  at,
  onClose,
}: {
  at: number;
  onClose: () => void;
}): ReactNode {
  const [{ task }, { roles }, [, navigate]] = [useTask(), useMe(), useLocation()];
  const [form, setForm] = useKept(`${task.id}.fork`, NO_CHANGES);
  const change = (fields: Partial<ForkForm>): void => setForm({ ...form, ...fields });
  const fork = useAction(() => client.forkTask(task.id, forkRequest(form, at, task.brief)), {
    quiet: true,
    done({ id }) {
      setForm(NO_CHANGES);
      navigate(`/tasks/${id}`);
    },
  });
  return (
    <Dialog
      title={t(`Fork from event ${at}`, `从第 ${at} 个事件派生`)}
      verb={t('Fork and run', '派生并运行')}
      disabled={form.brief?.trim() === ''}
      action={fork}
      onSubmit={() => fork.mutate()}
      onClose={onClose}
    >
      <Text c="dimmed">
        {t(
          'A new task keeps the work up to this point, and does again only what your changes bear on. This task stays as it is, and no approval carries over.',
          '新任务会保留此前的成果，只重做受改动影响的部分。本任务不受影响，审批结果不会沿用。',
        )}
      </Text>
      <Textarea
        label={t('Brief', '写作要求')}
        data-autofocus
        autosize
        minRows={2}
        maxRows={8}
        maxLength={20_000}
        value={form.brief ?? task.brief}
        onChange={(event) => change({ brief: event.currentTarget.value })}
      />
      {holds(roles, 'admin') && <Casting form={form} change={change} />}
    </Dialog>
  );
}

function Casting({ form, change }: FieldsProps): ReactNode {
  const [role, setRole] = useState('write');
  const hasModel = useModel().data?.extractive === false;
  const prompt = form.prompts[role] ?? { system: '', user: '' };
  const same = t('As in the original', '与原任务相同');
  const isChanged = (name: string): boolean =>
    !!(form.prompts[name]?.system || form.prompts[name]?.user);
  if (!hasModel) return null;
  const model = (tier: 'fast' | 'strong', label: string): ReactNode => (
    <TextInput
      label={label}
      placeholder={same}
      value={form[tier]}
      onChange={(event) => change({ [tier]: event.currentTarget.value })}
    />
  );
  const message = (part: 'system' | 'user', label: string): ReactNode => (
    <Textarea
      label={label}
      placeholder={same}
      autosize
      maxRows={8}
      maxLength={50_000}
      value={prompt[part]}
      onChange={({ currentTarget: { value } }) =>
        change({ prompts: { ...form.prompts, [role]: { ...prompt, [part]: value } } })
      }
    />
  );
  return (
    <>
      <SimpleGrid cols={2} spacing="sm">
        {model('strong', t('Strong model', '主力模型'))}
        {model('fast', t('Fast model', '快速模型'))}
      </SimpleGrid>
      <NativeSelect
        label={t('Change the prompt of', '修改提示词')}
        description={t(
          'A prompt may use the {placeholders} of the one that it replaces. It is not erased with the task.',
          '可以使用原提示词中的 {占位符}。提示词不会随任务一起抹除。',
        )}
        data={ROLES.map((value) => ({
          value,
          label: callerName(value) + (isChanged(value) ? t(' (changed)', '（已修改）') : ''),
        }))}
        value={role}
        onChange={(event) => setRole(event.currentTarget.value)}
      />
      {message('system', t('System prompt', '系统提示词'))}
      {message('user', t('Prompt', '提示词'))}
      <Checkbox
        label={t('Use these only for work after this point', '仅用于此时间点之后的工作')}
        checked={form.keep}
        onChange={(event) => change({ keep: event.currentTarget.checked })}
      />
    </>
  );
}
