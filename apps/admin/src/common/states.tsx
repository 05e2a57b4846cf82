import { Button, Skeleton, Stack, Text } from '@mantine/core';
import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { explain, hasStatus } from './client';
import { t } from './language';

export function Loading({ rows = 5 }: { rows?: number }): ReactNode {
  return (
    <Stack gap="sm" py="xs" role="status" aria-label={t('Loading', '加载中')}>
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} height={18} width={`${95 - ((row * 17) % 40)}%`} />
      ))}
    </Stack>
  );
}

interface EmptyProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children?: ReactNode;
  readonly action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps): ReactNode {
  return (
    <Stack align="center" gap={6} py={56} px="md" ta="center">
      <Icon size={28} color="var(--mantine-color-dimmed)" aria-hidden />
      <Text fw={600} mt={6}>
        {title}
      </Text>
      {children && (
        <Text c="dimmed" maw={440}>
          {children}
        </Text>
      )}
      {action && <div style={{ marginTop: 10 }}>{action}</div>}
    </Stack>
  );
}

export function Failure({ error, retry }: { error: unknown; retry?: () => unknown }): ReactNode {
  const title = hasStatus(error, 410)
    ? t('This has been erased', '内容已被抹除')
    : hasStatus(error, 403, 404)
      ? t('This does not exist, or is not yours to see', '内容不存在，或你无权查看')
      : t('This could not be loaded', '加载失败');
  const action = retry && !hasStatus(error, 403, 404, 410) && (
    <Button variant="default" size="xs" onClick={() => void retry()}>
      {t('Try again', '重试')}
    </Button>
  );
  return (
    <div role="alert">
      <Empty icon={CircleAlert} title={title} action={action}>
        {explain(error)}
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  readonly query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  readonly rows?: number;
  readonly children: (data: Data) => ReactNode;
}

/** What was read stays on screen while the server is away, but not once it is refused. */
export function Loaded<Data>({ query, rows, children }: LoadedProps<Data>): ReactNode {
  const { data, error, refetch } = query;
  if (error && (data === undefined || hasStatus(error, 403, 404, 410))) {
    return <Failure error={error} retry={refetch} />;
  }
  return data === undefined ? <Loading rows={rows} /> : children(data);
}
