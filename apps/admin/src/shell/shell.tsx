import { Burger, Drawer } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { WifiOff } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useLocation, useRoute } from 'wouter';
import { t } from '../common/language';
import { holds, useMe } from '../common/session';
import { Brand } from './brand';
import { useLiveChanges } from './live';
import { Navigation } from './navigation';
import classes from './shell.module.css';

const ModelBanner = lazy(() => import('../operations/model-banner'));

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const [[, task], [, system]] = [useRoute('/tasks/:id/:tab?'), useRoute('/systems/:id/:tab?')];
  const params = task ?? system;
  const taskId = params?.id === 'new' ? undefined : params?.id;
  const isLost = useLiveChanges(taskId);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [, navigate] = useLocation();
  const { roles } = useMe();
  useHotkeys([
    ['shift+I', () => navigate('/inbox')],
    ['shift+T', () => navigate('/tasks')],
    ['shift+N', () => holds(roles, 'author') && navigate('/tasks/new')],
  ]);

  return (
    <div className={classes.shell}>
      <a href="#main" className={classes.skip}>
        {t('Skip to the content', '跳到正文')}
      </a>
      <header className={classes.top}>
        <Burger size="sm" aria-label={t('Menu', '菜单')} onClick={() => setMenuOpen(true)} />
        <Brand />
      </header>
      <div className={classes.side}>
        <Brand />
        <Navigation />
      </div>
      <Drawer
        opened={isMenuOpen}
        onClose={() => setMenuOpen(false)}
        size={280}
        title={<Brand />}
        classNames={{ body: classes.drawer }}
      >
        <Navigation onLeave={() => setMenuOpen(false)} />
      </Drawer>
      <main id="main" tabIndex={-1} className={classes.main}>
        {isLost && (
          <div role="alert" className={classes.lost}>
            <WifiOff size={14} aria-hidden />
            {t('The server is not answering. Reconnecting…', '服务器没有响应，正在重新连接…')}
          </div>
        )}
        <Suspense>{taskId === undefined && <ModelBanner />}</Suspense>
        {children}
      </main>
    </div>
  );
}
