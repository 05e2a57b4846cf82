import { Checkbox, MultiSelect, Radio, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { KnowledgeBase } from '#sdk';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { t } from '../common/language';
import { keys, useAction } from '../common/queries';
import { holds, useMe, usePeople } from '../common/session';
import { basePath } from './parts';

/** Creates a base, or changes the one given. */
export function BaseDialog({
  base,
  onClose,
}: {
  base?: KnowledgeBase;
  onClose: () => void;
}): ReactNode {
  const [me, people, [, navigate]] = [useMe(), usePeople(), useLocation()];
  const [name, setName] = useState(base?.name ?? '');
  const [isOpen, setOpen] = useState(base?.readers === 'everyone');
  const [named, setNamed] = useState(Array.isArray(base?.readers) ? base.readers : []);
  const [confidential, setConfidential] = useState(base?.confidential ?? false);

  const save = useAction(
    () => {
      const settings = { name, readers: isOpen ? ('everyone' as const) : named, confidential };
      const { knowledge } = client;
      return base ? knowledge.changeBase(base.id, settings) : knowledge.createBase(settings);
    },
    {
      quiet: true,
      refresh: keys.list(),
      done: ({ id }) => (base ? onClose() : navigate(basePath(id))),
    },
  );
  const owner = base?.owner ?? me.actor;
  const candidates = people.filter(
    ({ actor, disabled }) => named.includes(actor) || (!disabled && actor !== owner),
  );
  return (
    <Dialog
      title={base ? t('Settings of the base', '知识库设置') : t('New knowledge base', '新建知识库')}
      verb={base ? t('Save', '保存') : t('Create', '创建')}
      disabled={name.trim() === ''}
      action={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t('Name', '名称')}
        maxLength={200}
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
      />
      <Radio.Group
        label={t('Who can read it', '谁可以阅读')}
        description={t(
          'Its owner, auditors and administrators always can. Readers who are authors can also add documents.',
          '所有者、审计员和管理员始终可以阅读。具有作者角色的读者还可以添加文档。',
        )}
        value={isOpen ? 'everyone' : 'named'}
        onChange={(value) => setOpen(value === 'everyone')}
      >
        <Stack gap={6} mt={8}>
          <Radio value="named" label={t('Only the people named', '仅指定的成员')} />
          <Radio value="everyone" label={t('Everyone', '所有成员')} />
        </Stack>
      </Radio.Group>
      {!isOpen && (
        <MultiSelect
          label={t('Readers', '读者')}
          data={candidates.map((person) => ({ value: person.actor, label: person.name }))}
          value={named}
          onChange={setNamed}
          searchable
          hidePickedOptions
        />
      )}
      <Checkbox
        label={t('Confidential', '保密')}
        description={t(
          'Its texts go only to services that are marked internal, and tasks that may read it become confidential. Only an administrator can lift the mark.',
          '其中的内容只会发送给标记为内部的服务，可以读取它的任务也会成为保密任务。只有管理员可以取消保密。',
        )}
        disabled={base?.confidential && !holds(me.roles, 'admin')}
        checked={confidential}
        onChange={(event) => setConfidential(event.currentTarget.checked)}
      />
    </Dialog>
  );
}
