import { Button, Group, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { useEffect, useRef, type ReactNode } from 'react';
import type { SignInLink } from '#sdk';
import { formatMoment } from '../common/format';
import { t } from '../common/language';
import { Notice } from '../common/notice';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly children: ReactNode;
}

/** Shown once. It comes selected, because a page on plain HTTP has no clipboard. */
export function Secret({ label, value, children }: Props): ReactNode {
  const { copy, copied, error } = useClipboard();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // After the dialog that made it has given the focus back.
    const timer = setTimeout(() => input.current?.focus());
    return () => clearTimeout(timer);
  }, [value, error]);
  return (
    <Notice tone="good" title={label} announced>
      {children}
      <Group gap="xs" mt={8} wrap="nowrap">
        <TextInput
          ref={input}
          flex={1}
          size="xs"
          aria-label={label}
          value={value}
          readOnly
          onFocus={(event) => event.currentTarget.setSelectionRange(0, value.length, 'backward')}
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
        />
        <Button size="xs" variant="default" flex="none" onClick={() => copy(value)}>
          {copied ? t('Copied', '已复制') : t('Copy', '复制')}
        </Button>
      </Group>
    </Notice>
  );
}

export function LinkToSend({ username, url, expiresAt }: SignInLink): ReactNode {
  const until = formatMoment(expiresAt);
  return (
    <Secret label={t(`Sign-in link for ${username}`, `${username} 的登录链接`)} value={url}>
      {t(
        `Send it privately. It works once, until ${until}, and lets them choose a password.`,
        `请私下发送。链接在 ${until} 前有效，仅可使用一次，登录后可设置密码。`,
      )}
    </Secret>
  );
}
