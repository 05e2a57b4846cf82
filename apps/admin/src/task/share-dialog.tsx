import { MultiSelect, Select } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useActorName } from '../common/actor';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { t } from '../common/language';
import { holds, useMe, usePeople } from '../common/session';
import { useTask, useTaskAction } from './use-task';

export function ShareDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id, signoff } = useTask().task;
  const [me, nameOf, [, navigate]] = [useMe(), useActorName(), useLocation()];
  const people = usePeople().filter(({ disabled }) => !disabled);
  const [owner, setOwner] = useState(signoff.owner);
  const [chosen, setChosen] = useState(signoff.sharedWith);
  const sharedWith = chosen.filter((actor) => people.some((one) => one.actor === actor));
  const staysVisible = owner === me.actor || sharedWith.includes(me.actor);

  const save = useTaskAction(
    async () => {
      // First, since only the owner may share.
      await client.signoff.share(id, sharedWith);
      if (owner !== signoff.owner) await client.signoff.reassign(id, owner);
      if (!staysVisible && !holds(me.roles, 'auditor')) navigate('/tasks');
    },
    { quiet: true, done: onClose },
  );
  const option = (value: string): { value: string; label: string } => ({
    value,
    label: nameOf(value),
  });
  const authors = people.filter(({ roles }) => holds(roles, 'author')).map(({ actor }) => actor);
  return (
    <Dialog
      title={t('Share or reassign', '共享或转交')}
      verb={t('Save', '保存')}
      disabled={people.length === 0}
      action={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <MultiSelect
        label={t('Shared with', '共享给')}
        description={t('They can see the task and work on it.', '他们可以查看并处理这个任务。')}
        data={people.map(({ actor }) => option(actor))}
        value={sharedWith}
        onChange={setChosen}
        searchable
        hidePickedOptions
      />
      <Select
        label={t('Owner', '负责人')}
        description={t(
          'A former owner keeps access only if it is shared with them, and still counts as an author.',
          '原负责人只有被共享才能继续访问，并且仍算作作者。',
        )}
        data={[...new Set([signoff.owner, ...authors])].map(option)}
        value={owner}
        onChange={(value) => setOwner(value ?? owner)}
        searchable
        allowDeselect={false}
      />
    </Dialog>
  );
}
