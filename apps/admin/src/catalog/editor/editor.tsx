import { Tabs } from '@mantine/core';
import { Copy, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { client } from '../../common/client';
import { DownloadButton } from '../../common/download-button';
import { t } from '../../common/language';
import { Page } from '../../common/page';
import { versionName } from '../../common/terms';
import { useUrlParam } from '../../common/url';
import { Back } from '../../knowledge/parts';
import { History } from '../history/history';
import { EntryLinks, Origin, SmallButton } from '../parts';
import { entryPath, labelOf, listPath, NEW, type Choices } from '../registries';
import { WORDS } from '../terms';
import { DeleteDialog } from './delete-dialog';
import classes from './editor.module.css';
import { LeaveGuard } from './leave-guard';
import { SaveBar } from './save-bar';
import type { Editing } from './use-form';

export interface EditorProps<E> {
  readonly saved: E;
  readonly isNew: boolean;
  readonly choices: Choices;
}

export type Tab = readonly [id: string, label: ReactNode, content: ReactNode];

interface Props {
  readonly form: Editing;
  readonly tabs: readonly Tab[];
  readonly mayCopy?: boolean;
}

/** What every entry's page has: its standing, its history, and one save for all of its tabs. */
export function Editor({ form, tabs: own, mayCopy = true }: Props): ReactNode {
  const { kind, saved, isNew, readOnly } = form;
  const { id, meta, version } = saved;
  const [[chosen, choose], [, navigate]] = [useUrlParam('tab'), useLocation()];
  const [isDeleting, setDeleting] = useState(false);
  const history = <History kind={kind} id={id} isBuiltIn={meta.origin !== 'custom'} />;
  const tabs: readonly Tab[] = isNew ? own : [...own, ['history', t('History', '历史'), history]];
  const [tab, , content] = tabs.find(([name]) => name === chosen) ?? (tabs[0] as Tab);

  const lead = (
    <span className={classes.standing}>
      <Origin meta={meta} />
      <code>{id}</code>
      {version > 0 && <span>{versionName(version)}</span>}
      {meta.usedBy.length > 0 && (
        <span>
          {t('Used by ', '用于')}
          <EntryLinks subjects={meta.usedBy} />
        </span>
      )}
    </span>
  );
  const actions = (
    <>
      {kind === 'skill' && (
        <DownloadButton read={() => client.catalog.exportSkill(id)}>
          {t('Export SKILL.md', '导出 SKILL.md')}
        </DownloadButton>
      )}
      {!readOnly && mayCopy && (
        <SmallButton
          icon={Copy}
          disabled={form.draft !== null}
          onClick={() => navigate(`${entryPath({ kind, id: NEW })}?from=${id}`)}
        >
          {t('Duplicate', '复制')}
        </SmallButton>
      )}
      {!readOnly && meta.origin === 'custom' && (
        <SmallButton icon={Trash2} onClick={() => setDeleting(true)}>
          {t('Delete', '删除')}
        </SmallButton>
      )}
    </>
  );
  return (
    <Page
      above={<Back href={listPath(kind)}>{WORDS[kind].many}</Back>}
      title={isNew ? WORDS[kind].create : labelOf(saved)}
      lead={!isNew && lead}
      actions={!isNew && actions}
    >
      <Tabs value={tab} onChange={choose}>
        <Tabs.List>
          {tabs.map(([name, label]) => (
            <Tabs.Tab key={name} value={name}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel key={tab} value={tab}>
          {content}
        </Tabs.Panel>
      </Tabs>
      {(isNew || form.draft) && <SaveBar form={form} />}
      {form.draft && <LeaveGuard onDiscard={form.discard} />}
      {isDeleting && <DeleteDialog form={form} onClose={() => setDeleting(false)} />}
    </Page>
  );
}
