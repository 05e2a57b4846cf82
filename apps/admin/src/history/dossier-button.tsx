import { Button } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../common/client';
import { language, t } from '../common/language';
import { useAction } from '../common/queries';
import { timeZone } from '../operations/days';
import { saveFile } from '../common/save-file';
import { useTask } from '../task/use-task';

export function DossierButton(): ReactNode {
  const { id } = useTask().task;
  const download = useAction(async () =>
    saveFile(await client.audit.getDossier(id, { timeZone, language })),
  );
  return (
    <Button
      variant="default"
      size="xs"
      leftSection={<Download size={14} />}
      loading={download.isPending}
      onClick={() => download.mutate()}
    >
      {t('Download the dossier', '下载审计档案')}
    </Button>
  );
}
