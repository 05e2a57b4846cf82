import { Menu, useMantineColorScheme, type MantineColorScheme } from '@mantine/core';
import { Check, ChevronsUpDown, KeyRound, Languages, LogOut } from 'lucide-react';
import { Monitor, Moon, Sun, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Actor } from '../common/actor';
import { client } from '../common/client';
import { switchLanguage, t } from '../common/language';
import { useAction } from '../common/queries';
import { useMe } from '../common/session';
import classes from './shell.module.css';

const SCHEMES: readonly (readonly [MantineColorScheme, LucideIcon, string])[] = [
  ['light', Sun, t('Light', '浅色')],
  ['dark', Moon, t('Dark', '深色')],
  ['auto', Monitor, t('As the system', '跟随系统')],
];

export function UserMenu({ onLeave }: { onLeave?: () => void }): ReactNode {
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  // A fresh page, so that nothing which this person read or typed is left for the next.
  const signOut = useAction(() => client.access.signOut(), {
    done() {
      sessionStorage.clear();
      location.assign('/');
    },
  });
  return (
    <Menu position="top-start" width={210} shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <button type="button" className={`${classes.item} ${classes.user}`}>
          <Actor actor={useMe().actor} />
          <ChevronsUpDown size={14} aria-hidden />
        </button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item
          component={Link}
          href="/account"
          onClick={onLeave}
          leftSection={<KeyRound size={15} />}
        >
          {t('Account and tokens', '账户与令牌')}
        </Menu.Item>
        <Menu.Item
          lang={t('zh-CN', 'en')}
          leftSection={<Languages size={15} />}
          onClick={() => switchLanguage(t('zh', 'en'))}
        >
          {t('中文', 'English')}
        </Menu.Item>
        <Menu.Divider />
        {SCHEMES.map(([scheme, Icon, label]) => (
          <Menu.Item
            key={scheme}
            leftSection={<Icon size={15} />}
            rightSection={scheme === colorScheme && <Check size={14} />}
            onClick={() => setColorScheme(scheme)}
          >
            {label}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item leftSection={<LogOut size={15} />} onClick={() => signOut.mutate()}>
          {t('Sign out', '退出登录')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
