import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { everyItem, type EntryVersion } from '#sdk';
import { Dialog } from '../../common/dialog';
import { t } from '../../common/language';
import { NoteInput } from '../../common/note-input';
import { useAction } from '../../common/queries';
import { holds, useMe } from '../../common/session';
import { Loaded } from '../../common/states';
import { versionName } from '../../common/terms';
import { CATALOG, forgetTargets, registryOf, type Subject } from '../registries';
import { actionName, fieldName, originName } from '../terms';
import { Comparison } from './comparison';
import { Versions, type Version } from './versions';

export function History({ kind, id, isBuiltIn }: Subject & { isBuiltIn: boolean }): ReactNode {
  const history = useQuery({
    queryKey: [...CATALOG, kind, id, 'history'],
    queryFn: () => everyItem((cursor) => registryOf(kind).history(id, { cursor })),
  });
  const [restoring, setRestoring] = useState<Version | null>(null);
  const shipped = { version: 0, name: originName('built_in'), what: '', mayRestore: true };
  const isAdmin = holds(useMe().roles, 'admin');
  return (
    <Loaded query={history}>
      {(items) => (
        <>
          <Versions
            versions={[...items.map(versionOf), ...(isBuiltIn ? [shipped] : [])]}
            compare={(from, to) => <Comparison kind={kind} id={id} from={from} to={to} />}
            onRestore={isAdmin ? setRestoring : undefined}
          />
          {restoring && (
            <RestoreDialog
              subject={{ kind, id }}
              version={restoring.version}
              latest={items.length}
              onClose={() => setRestoring(null)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

function versionOf({ version, at, by, action, restores, note, fields }: EntryVersion): Version {
  const what =
    restores === 0
      ? t('Restored the built-in entry', '恢复为内置版本')
      : restores === null
        ? fields.map(fieldName).join(t(', ', '、')) || actionName(action)
        : t(`Restored version ${restores}`, `恢复为第 ${restores} 版`);
  return {
    version,
    name: versionName(version),
    at,
    by,
    what,
    note,
    mayRestore: action !== 'deleted',
  };
}

interface RestoreProps {
  readonly subject: Subject;
  readonly version: number;
  readonly latest: number;
  readonly onClose: () => void;
}

function RestoreDialog({ subject, version, latest, onClose }: RestoreProps): ReactNode {
  const [note, setNote] = useState('');
  const restore = useAction(
    () => registryOf(subject.kind).restore(subject.id, { version, note: note.trim() || undefined }),
    {
      quiet: true,
      refresh: CATALOG,
      done() {
        forgetTargets();
        onClose();
      },
    },
  );
  return (
    <Dialog
      wide
      title={
        version === 0
          ? t('Go back to the built-in entry?', '恢复为内置版本？')
          : t(`Go back to version ${version}?`, `恢复为第 ${version} 版？`)
      }
      verb={t('Restore', '恢复')}
      action={restore}
      onSubmit={() => restore.mutate()}
      onClose={onClose}
    >
      <Text c="dimmed">
        {t('It is saved as a new version, with these changes.', '将保存为一个新版本，改动如下。')}
      </Text>
      <Comparison {...subject} from={latest} to={version} />
      <NoteInput
        label={t('Note for the history', '备注（记入历史）')}
        maxLength={1000}
        value={note}
        onChange={setNote}
      />
    </Dialog>
  );
}
