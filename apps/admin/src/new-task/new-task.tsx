import { Button, Collapse, Group, Input, Radio, SimpleGrid, Stack, Textarea } from '@mantine/core';
import { useIsMutating } from '@tanstack/react-query';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Target } from '#sdk';
import { client } from '../common/client';
import { useKept } from '../common/kept';
import { t } from '../common/language';
import { Refused } from '../common/notice';
import { Page } from '../common/page';
import { useAction } from '../common/queries';
import { Loaded } from '../common/states';
import { labelOf, useOfferedTargets } from '../common/targets';
import { stageName } from '../common/terms';
import { useUrlParam } from '../common/url';
import { useBases } from './bases-input';
import { FieldInput, wordsFor } from './field-input';
import { fieldsOf, requestFrom, type Control, type Field, type Values } from './fields';
import { fixedSwitches, withFixed } from './fixed-switches';
import { useKeptSources } from './kept-sources';
import classes from './new-task.module.css';
import { SourcesInput } from './sources-input';

/** What sets the form for one family of targets apart. */
export interface Family {
  /** The name under which what is typed is kept. */
  readonly keptAs: string;
  /** Where its tasks' pages are. */
  readonly path: string;
  readonly choosesTarget: boolean;
  readonly brief: string;
  readonly example: string;
  readonly verb: string;
}

const EDITORIAL: Family = {
  keptAs: 'new',
  path: '/tasks',
  choosesTarget: true,
  brief: t('Brief', '写作要求'),
  example: t('What should it say, and to whom?', '要写什么？写给谁看？'),
  verb: t('Start writing', '开始写作'),
};

export default function NewTask(): ReactNode {
  return (
    <Page title={t('New task', '新建任务')} narrow>
      <Loaded query={useOfferedTargets()}>
        {(targets) => <TaskForm targets={targets} family={EDITORIAL} />}
      </Loaded>
    </Page>
  );
}

function describeTarget({ defaults, stages }: Target): string {
  const length = wordsFor(defaults['targetLength']);
  if (length === undefined) return stages.map(stageName).join(' · ');
  const gate = defaults['confirmOutline'] ? t(' · outline first', ' · 先确认大纲') : '';
  return t(`About ${length} words`, `约 ${length} 字`) + gate;
}

/** In place of a target's id, which starts with a letter. */
const ANY = '_any';

/** The form for a task that names no target: the first one's fields, with nobody's defaults. */
function anyOf(targets: readonly Target[]): Target {
  const first = targets[0] as Target;
  const isNowhere = (path: string): boolean =>
    targets.every(({ unavailable }) => unavailable.includes(path));
  const unavailable = first.unavailable.filter(isNowhere);
  return { ...first, id: ANY, defaults: {}, confidential: false, unavailable };
}

/** These have places of their own in the form. */
const PLACED: readonly Control[] = ['sources', 'bases', 'switch', 'date', 'draft'];

export function TaskForm({
  targets,
  family,
}: {
  targets: readonly Target[];
  family: Family;
}): ReactNode {
  const [chosen, choose] = useUrlParam('target');
  const isAny = family.choosesTarget && chosen === ANY;
  const target = isAny
    ? anyOf(targets)
    : (targets.find(({ id }) => id === chosen) ?? (targets[0] as Target));
  const fields = fieldsOf(target.fields).filter(
    ({ path, control }) => control === 'switch' || !target.unavailable.includes(path),
  );
  const sourcesField = fields.find(({ control }) => control === 'sources');
  const withControl = (wanted: Control): Field[] =>
    fields.filter(({ control }) => control === wanted);
  const others = fields.filter(({ control }) => !PLACED.includes(control));

  const [brief, setBrief] = useKept(`${family.keptAs}.brief`, '');
  const [values, setValues] = useKept<Values>(`${family.keptAs}.values`, {});
  const [sources, setSources, forgetSources] = useKeptSources(family.keptAs);
  const isBusy = useIsMutating() > 0;
  const [showsMore, setShowsMore] = useState(others.some(({ path }) => path in values));
  const fixed = fixedSwitches(
    values,
    target.unavailable,
    useBases().data ?? [],
    target.confidential,
  );
  const settled = withFixed(values, fixed);
  // Any of them may be in a confidential base, which only the server can tell.
  const namesDocuments = ((values['referenceScope.documents'] ?? []) as unknown[]).length > 0;
  // Files are read before the supervisor has chosen.
  const mayBeConfidential = isAny && targets.some(({ confidential }) => confidential);
  const [, navigate] = useLocation();
  const create = useAction(
    () => {
      const given = sourcesField ? { ...settled, [sourcesField.path]: sources } : settled;
      return client.createTask({
        ...requestFrom(fields, given),
        brief,
        target: isAny ? undefined : target.id,
      });
    },
    {
      quiet: true,
      done({ id }) {
        setBrief('');
        setValues({});
        forgetSources();
        navigate(`${family.path}/${id}`);
      },
    },
  );

  const inputs = (wanted: readonly Field[], columns = 2): ReactNode =>
    wanted.length > 0 && (
      <SimpleGrid cols={{ base: 1, sm: columns }} verticalSpacing="sm">
        {wanted.map((field) => (
          <FieldInput
            key={field.path}
            field={field}
            fallback={target.defaults[field.path]}
            value={values[field.path]}
            fixed={fixed[field.path]}
            onChange={(value) => setValues({ ...values, [field.path]: value })}
          />
        ))}
      </SimpleGrid>
    );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) create.mutate();
      }}
    >
      <Stack gap="lg">
        {family.choosesTarget && (
          <Radio.Group label={t('Kind of content', '内容类型')} value={target.id} onChange={choose}>
            <div className={classes.targets}>
              {targets.map((one) => (
                <Radio.Card key={one.id} value={one.id} className={classes.target}>
                  <strong>{labelOf(one)}</strong>
                  <span>{describeTarget(one)}</span>
                  {one.description && <span className={classes.about}>{one.description}</span>}
                </Radio.Card>
              ))}
              <Radio.Card value={ANY} className={classes.target}>
                <strong>{t('Let the supervisor choose', '由统筹智能体选择')}</strong>
                <span>{t('From what the brief asks for', '根据写作要求判断')}</span>
              </Radio.Card>
            </div>
          </Radio.Group>
        )}
        <Textarea
          label={family.brief}
          placeholder={family.example}
          required
          autoFocus
          autosize
          minRows={3}
          maxRows={14}
          value={brief}
          onChange={(event) => setBrief(event.currentTarget.value)}
        />
        {/* Before the sources, since they decide which parser may see the files. */}
        {inputs(withControl('switch'))}
        {inputs(withControl('bases'), 1)}
        {inputs(withControl('date'))}
        {sourcesField && (
          <Input.Wrapper
            label={sourcesField.label}
            description={sourcesField.description}
            labelElement="div"
          >
            <SourcesInput
              sources={sources}
              onChange={setSources}
              confidential={settled['confidential'] === true || namesDocuments || mayBeConfidential}
            />
          </Input.Wrapper>
        )}
        {inputs(withControl('draft'), 1)}
        {inputs(others.filter(({ isRequired }) => isRequired))}
        <div>
          <button
            type="button"
            className={classes.more}
            aria-expanded={showsMore}
            onClick={() => setShowsMore(!showsMore)}
          >
            {showsMore ? <ChevronDown size={15} /> : <ChevronRight size={15} />}
            {t('More options', '更多选项')}
          </button>
          <Collapse expanded={showsMore} mt="sm">
            {inputs(others.filter(({ isRequired }) => !isRequired))}
          </Collapse>
        </div>
        <Refused error={create.error} />
        <Group justify="flex-end">
          <Button type="submit" loading={create.isPending} disabled={isBusy}>
            {values['draft'] ? t('Start checking', '开始核查') : family.verb}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
