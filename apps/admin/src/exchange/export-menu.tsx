import { Button, Menu } from '@mantine/core';
import { ChevronDown, Download } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { client } from '../common/client';
import { t } from '../common/language';
import { useAction } from '../common/queries';
import { saveFile } from '../common/save-file';
import { useTask } from '../task/use-task';

const ImportDialog = lazy(() => import('./import-dialog'));

type Format = 'docx' | 'html' | 'markdown' | 'json';

export function ExportMenu(): ReactNode {
  const { task, mayEdit } = useTask();
  const [isImporting, setImporting] = useState(false);
  const download = useAction(async (format: Format) =>
    saveFile(await client.exports.download(task.id, { format })),
  );
  const item = (format: Format, label: string): ReactNode => (
    <Menu.Item onClick={() => download.mutate(format)}>{label}</Menu.Item>
  );
  return (
    <>
      <ExportButton loading={download.isPending}>
        {item('docx', t('Word document', 'Word 文档'))}
        {item('html', t('Web page, for printing', '网页（可打印）'))}
        {item('markdown', 'Markdown')}
        {item('json', t('JSON, with the evidence', 'JSON（含证据）'))}
        {mayEdit && (
          <>
            <Menu.Divider />
            <Menu.Item onClick={() => setImporting(true)}>
              {t('Import an edited export…', '导入修改后的文件…')}
            </Menu.Item>
          </>
        )}
      </ExportButton>
      {isImporting && (
        <Suspense>
          <ImportDialog onClose={() => setImporting(false)} />
        </Suspense>
      )}
    </>
  );
}

/** Opens a menu whose items are the children. */
export function ExportButton({
  loading,
  children,
}: {
  loading: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="default"
          size="xs"
          leftSection={<Download size={14} />}
          rightSection={<ChevronDown size={14} />}
          loading={loading}
        >
          {t('Export', '导出')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}
