import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { everyItem, type AnswerOf, type KnowledgeBase } from '#sdk';
import { Versions, type Version } from '../catalog/history/versions';
import { EntryLinks } from '../catalog/parts';
import { useChoices } from '../catalog/registries';
import { actionName } from '../catalog/terms';
import { useActorName } from '../common/actor';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { listed } from '../common/format';
import { t } from '../common/language';
import { Patch } from '../common/patch';
import { keys, useAction } from '../common/queries';
import { Loaded } from '../common/states';
import { versionName } from '../common/terms';

type BaseVersion = AnswerOf<'getBaseHistory'>['items'][number];
type Settings = BaseVersion['after'];

const FIELDS = {
  name: t('Name', '名称'),
  readers: t('Readers', '读者'),
  confidential: t('Confidential', '保密'),
};

export function BaseHistory({ base: { id, may } }: { base: KnowledgeBase }): ReactNode {
  const history = useQuery({
    queryKey: keys.list('base', id, 'history'),
    queryFn: () => everyItem((cursor) => client.knowledge.getBaseHistory(id, { cursor })),
  });
  const [restoring, setRestoring] = useState<number | null>(null);
  const close = (): void => setRestoring(null);
  const restore = useAction((version: number) => client.knowledge.restoreBase(id, { version }), {
    quiet: true,
    refresh: keys.list(),
    done: close,
  });
  const compare = (from: number, to: number): ReactNode => {
    const [before, after] = [from, to].map(
      (wanted) => history.data?.find(({ version }) => version === wanted)?.after,
    );
    return after && <Differences before={before} after={after} />;
  };
  const ask = ({ version }: Version): void => {
    restore.reset();
    setRestoring(version);
  };
  return (
    <Loaded query={history}>
      {(items) => (
        <>
          <Versions
            versions={items.map(versionOf)}
            compare={compare}
            onRestore={may.manage ? ask : undefined}
          />
          {restoring !== null && (
            <Dialog
              title={t(`Go back to version ${restoring}?`, `恢复为第 ${restoring} 版？`)}
              verb={t('Restore', '恢复')}
              action={restore}
              onSubmit={() => restore.mutate(restoring)}
              onClose={close}
            >
              <Text c="dimmed">
                {t(
                  'Only these settings change, not its documents.',
                  '只恢复以下设置，文档不受影响。',
                )}
              </Text>
              {compare(items.length, restoring)}
            </Dialog>
          )}
        </>
      )}
    </Loaded>
  );
}

function versionOf({ version, at, by, fields }: BaseVersion): Version {
  const what = fields.map((field) => FIELDS[field]).join(t(', ', '、')) || actionName('created');
  return { version, name: versionName(version), at, by, what, mayRestore: true };
}

function Differences({
  before,
  after,
}: {
  before: Settings | undefined;
  after: Settings;
}): ReactNode {
  const nameOf = useActorName();
  const inWords = ({ name, readers, confidential }: Settings): Record<string, string> => ({
    name: name.replaceAll('\n', ' '),
    readers:
      readers === 'everyone'
        ? t('Everyone', '所有成员')
        : listed(readers.map(nameOf)) || t('Only its owner', '仅所有者'),
    confidential: confidential ? t('Yes', '是') : t('No', '否'),
  });
  const [old, next] = [before && inWords(before), inWords(after)];
  const differing = (Object.keys(FIELDS) as (keyof Settings)[]).filter(
    (field) => JSON.stringify(before?.[field]) !== JSON.stringify(after[field]),
  );
  return (
    <Stack gap="sm" mt="xs">
      {differing.length === 0 && (
        <Text c="dimmed">{t('The two are the same.', '两个版本相同。')}</Text>
      )}
      {differing.map((field) => (
        <div key={field}>
          <Text fw={550} mb={4}>
            {FIELDS[field]}
          </Text>
          <Patch patch={`-${old?.[field] ?? ''}\n+${next[field]}`} />
        </div>
      ))}
    </Stack>
  );
}

/** The roles and scenarios that name the base. Only auditors may ask. */
export function Attachments({ baseId }: { baseId: string }): ReactNode {
  const naming = useChoices().data?.attachments.filter((one) => one.baseId === baseId) ?? [];
  // A scenario names it once for each role that it gives it to.
  const subjects = [...new Map(naming.map((one) => [`${one.kind}/${one.id}`, one])).values()];
  if (subjects.length === 0) return null;
  return (
    <>
      {t(' · Used by ', ' · 用于')}
      <EntryLinks subjects={subjects} />
    </>
  );
}
