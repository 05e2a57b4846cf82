import { Button, Stack, Text } from '@mantine/core';
import { useQuery, type QueryKey } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { everyItem, type ApiToken, type CreatedApiToken } from '#sdk';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { formatDay } from '../common/format';
import { t } from '../common/language';
import { Panel } from '../common/page';
import { useAction } from '../common/queries';
import { Loaded } from '../common/states';
import classes from './access.module.css';
import { NewTokenDialog, TOKENS } from './new-token';
import { rolesInWords } from './roles';
import { Secret } from './secret';

const keyOf = (username: string | undefined): QueryKey => [...TOKENS, username];

/** Active ones first, and among those the newest. */
const inOrder = (tokens: readonly ApiToken[]): ApiToken[] =>
  tokens.toReversed().sort((a, b) => Number(b.status === 'active') - Number(a.status === 'active'));

/** Someone's, or without `username` one's own, to which one can add. */
export function Tokens({ username }: { username?: string }): ReactNode {
  const tokens = useQuery({
    queryKey: keyOf(username),
    queryFn: () => everyItem((cursor) => client.access.listTokens(username, { cursor })),
  });
  const [isAdding, setAdding] = useState(false);
  const [made, setMade] = useState<CreatedApiToken | null>(null);
  const [doomed, setDoomed] = useState<ApiToken | null>(null);
  const isLive = tokens.data?.find(({ id }) => id === made?.id)?.status !== 'revoked';

  const add = username === undefined && (
    <Button size="compact-xs" variant="default" onClick={() => setAdding(true)}>
      {t('New token', '新建令牌')}
    </Button>
  );
  const list = (items: ApiToken[]): ReactNode =>
    items.length === 0 ? (
      <Text c="dimmed">
        {t(
          'None yet. A token lets a script call the API in its owner’s name.',
          '还没有令牌。脚本可以用令牌以其所有者的名义调用 API。',
        )}
      </Text>
    ) : (
      <ul className={classes.rows}>
        {inOrder(items).map((token) => (
          <Row key={token.id} token={token} onRevoke={() => setDoomed(token)} />
        ))}
      </ul>
    );
  return (
    <Panel title={t('API tokens', 'API 令牌')} actions={add}>
      <Stack gap="xs">
        {made && isLive && (
          <Secret label={t('Your new token', '你的新令牌')} value={made.token}>
            {t('Copy it now. It is not shown again.', '请立即复制，之后不会再显示。')}
          </Secret>
        )}
        <Loaded query={tokens} rows={2}>
          {list}
        </Loaded>
      </Stack>
      {isAdding && <NewTokenDialog onMade={setMade} onClose={() => setAdding(false)} />}
      {doomed && <RevokeDialog {...doomed} username={username} onClose={() => setDoomed(null)} />}
    </Panel>
  );
}

function Row({ token, onRevoke }: { token: ApiToken; onRevoke: () => void }): ReactNode {
  const { name, roles, status, createdAt, expiresAt } = token;
  const [from, until] = [formatDay(createdAt), expiresAt && formatDay(expiresAt)];
  const end = until ? t(`Expires ${until}`, `${until}到期`) : t('Never expires', '永不过期');
  const facts = [rolesInWords(roles), t(`Made ${from}`, `${from}创建`)];
  return (
    <li className={classes.token}>
      <div>
        <Text fw={550} c={status === 'active' ? undefined : 'dimmed'}>
          {name}
        </Text>
        <Text c="dimmed" size="xs">
          {(status === 'active' ? [...facts, end] : facts).join(' · ')}
        </Text>
      </div>
      {status === 'active' ? (
        <Button
          size="compact-xs"
          variant="default"
          aria-label={t(`Revoke ${name}`, `撤销 ${name}`)}
          onClick={onRevoke}
        >
          {t('Revoke', '撤销')}
        </Button>
      ) : (
        <Text c="dimmed" size="xs">
          {status === 'revoked' ? t('Revoked', '已撤销') : t('Expired', '已过期')}
        </Text>
      )}
    </li>
  );
}

function RevokeDialog(props: ApiToken & { username?: string; onClose: () => void }): ReactNode {
  const { id, name, username, onClose } = props;
  const revoke = useAction(() => client.access.revokeToken(id, username), {
    refresh: TOKENS,
    quiet: true,
    done: onClose,
  });
  return (
    <Dialog
      title={t(`Revoke “${name}”?`, `撤销“${name}”？`)}
      verb={t('Revoke', '撤销')}
      danger
      action={revoke}
      onSubmit={() => revoke.mutate()}
      onClose={onClose}
    >
      <Text>
        {t(
          'Whatever uses it is cut off at once. This cannot be undone.',
          '使用它的程序会立即失去访问权限，且无法恢复。',
        )}
      </Text>
    </Dialog>
  );
}
