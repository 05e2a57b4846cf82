import { Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import { client } from '../../common/client';
import { t } from '../../common/language';
import { useAction } from '../../common/queries';
import { saveFile } from '../../common/save-file';
import { ExportButton } from '../../exchange/export-menu';
import { useTask } from '../../task/use-task';

const FORMATS = [
  ['json', t('JSON, the whole package', 'JSON（完整蓝图包）')],
  ['json-schema', t('JSON Schema of records and inputs', 'JSON Schema（记录和输入）')],
  ['mermaid', t('Mermaid, the entities', 'Mermaid（实体图）')],
  ['markdown', t('Markdown with every diagram', 'Markdown（全部图示）')],
] as const;

export function ExportMenu({ version }: { version: number }): ReactNode {
  const { id } = useTask().task;
  const download = useAction(async (format: (typeof FORMATS)[number][0]) =>
    saveFile(await client.blueprints.download(id, { format, version })),
  );
  return (
    <ExportButton loading={download.isPending}>
      {FORMATS.map(([format, label]) => (
        <Menu.Item key={format} onClick={() => download.mutate(format)}>
          {label}
        </Menu.Item>
      ))}
    </ExportButton>
  );
}
