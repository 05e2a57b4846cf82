import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { FileText } from 'lucide-react';
import { lazy, Suspense, useEffect, useMemo, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Article } from '#sdk';
import { Disclaimer, References, Sheet } from '../article/article';
import { isTyping } from '../common/keyboard';
import { t } from '../common/language';
import { useMe } from '../common/session';
import { Empty, Loading } from '../common/states';
import { useUrlParam } from '../common/url';
import { Linked } from '../derive/linked';
import { Proposal } from '../publishing/proposal';
import { FlagNotice } from '../recall/flag-notice';
import { Outcome } from '../task/outcome';
import { useTask } from '../task/use-task';
import { Aside } from './aside';
import { LooseComments } from './comments';
import { Decision } from './decision';
import { GateNotes } from './gate-notes';
import { indexOfFinding, nextPlace, placesOf, type Place } from './places';
import classes from './review.module.css';
import { OrphanedEdits } from './section-editor';
import { ReviewSection } from './section';
import { ReviewContext } from './use-review';
import { useSeen } from './use-seen';

const Changes = lazy(() => import('./changes'));
const Preview = lazy(() => import('../publishing/preview'));

export default function ReviewTab(): ReactNode {
  const { article } = useTask().task;
  if (article) return <Review article={article} />;
  return (
    <Empty icon={FileText} title={t('No draft yet', '还没有稿件')}>
      {t('It appears here as soon as a section is written.', '写出第一节后，稿件就会显示在这里。')}
    </Empty>
  );
}

function Review({ article }: { article: Article }): ReactNode {
  const { task, mayEdit } = useTask();
  const { actor } = useMe();
  const [[view, setView], [since, setSince], [chosen, select]] = [
    useUrlParam('view'),
    useUrlParam('since'),
    useUrlParam('sentence'),
  ];
  const places = useMemo(() => placesOf(article), [article]);
  const selected = places.find(({ id }) => id === chosen);
  const seen = useSeen(article);
  useSentenceKeys(places, article, chosen, select);

  const lastAct = task.signoff.actedAt.find(({ by }) => by === actor)?.seq ?? null;
  const showChanges = (from: number): void => {
    setSince(String(from));
    setView('changes');
    seen.acknowledge();
    scrollTo(0, 0);
  };
  const views = [
    { value: 'article', label: t('Article', '正文') },
    { value: 'changes', label: t('Changes', '改动') },
    { value: 'bytes', label: t('As published', '发布预览') },
  ];
  return (
    <ReviewContext
      value={{
        article,
        selected,
        select,
        tabStop: (selected ?? places[0])?.id,
        markOwn: seen.markOwn,
      }}
    >
      <div className={classes.columns}>
        <Stack gap="md" miw={0}>
          <Group>
            <SegmentedControl
              size="xs"
              aria-label={t('View', '视图')}
              data={views}
              value={view ?? 'article'}
              onChange={(next) =>
                next === 'changes'
                  ? showChanges(seen.since ?? (Number(since) || lastAct) ?? seen.opened)
                  : setView(next === 'article' ? null : next)
              }
            />
          </Group>
          <FlagNotice />
          <Linked />
          <Outcome />
          <GateNotes />
          <Proposal>
            {mayEdit && (
              <Button
                size="xs"
                variant="default"
                component={Link}
                href={`/tasks/${task.id}/publishing`}
              >
                {t('Change the plan', '修改计划')}
              </Button>
            )}
            {view !== 'bytes' && (
              <Button size="xs" variant="default" onClick={() => setView('bytes')}>
                {t('Preview', '预览')}
              </Button>
            )}
          </Proposal>
          <OrphanedEdits />
          <LooseComments />
          {view === 'changes' ? (
            <Suspense fallback={<Loading />}>
              <Changes
                since={Number(since) || seen.opened}
                lastVisit={seen.lastVisit}
                lastAct={lastAct}
                onSince={showChanges}
              />
            </Suspense>
          ) : view === 'bytes' ? (
            <Suspense fallback={<Loading />}>
              <Preview />
            </Suspense>
          ) : (
            <Sheet title={article.title} language={article.language}>
              {article.lead && <blockquote>{article.lead}</blockquote>}
              {article.sections.map((section) => (
                <ReviewSection key={section.id} section={section} />
              ))}
              <Disclaimer text={article.disclaimer} />
              <References article={article} />
            </Sheet>
          )}
        </Stack>
        <Aside places={places} />
      </div>
      <Decision
        unseen={
          seen.since === null
            ? null
            : { isLive: seen.isLive, show: () => showChanges(seen.since ?? seen.opened) }
        }
      />
    </ReviewContext>
  );
}

/** J and K, or the arrows on a sentence, move between sentences. N goes to the next finding. */
function useSentenceKeys(
  places: readonly Place[],
  { findings }: Article,
  chosen: string | null,
  select: (id: string | null) => void,
): void {
  const elementOf = (id: string | null): HTMLElement | null =>
    document.querySelector(`[data-place="${CSS.escape(id ?? '')}"]`);
  useWindowEvent('keydown', (event) => {
    if (isTyping(event)) return;
    if (event.key === 'Escape') return select(null);
    const focused = (event.target as HTMLElement).dataset['place'];
    const arrow = focused && { ArrowRight: 'j', ArrowLeft: 'k' }[event.key];
    const key = arrow ?? event.key;
    if (!['j', 'k', 'n'].includes(key)) return;
    const isFaulted = ({ section, index }: Place): boolean =>
      findings.some(
        (one) =>
          !one.waiver && one.sectionId === section.id && (indexOfFinding(one) ?? 0) === index,
      );
    const from = arrow ? focused : chosen;
    const next = nextPlace(
      places,
      from,
      key === 'k' ? -1 : 1,
      (place) => !!elementOf(place.id) && (key !== 'n' || isFaulted(place)),
    );
    if (!next) return;
    event.preventDefault();
    select(next.id);
    elementOf(next.id)?.focus({ preventScroll: true });
  });
  useEffect(() => {
    elementOf(chosen)?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
}
