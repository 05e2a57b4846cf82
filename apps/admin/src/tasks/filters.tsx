import { Group, NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback, useHotkeys } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../common/language';
import { usePeople } from '../common/session';
import { labelOf, useTargets } from '../common/targets';
import { statusName } from '../common/terms';
import { useUrlParam } from '../common/url';

interface Choice {
  readonly value: string;
  readonly label: string;
}

const STATUSES: Choice[] = [
  {
    value: 'pending,researching,outlining,writing,reviewing,publishing,delivering',
    label: t('In progress', '进行中'),
  },
  ...['awaiting_approval', 'scheduled', 'done', 'failed', 'blocked', 'cancelled'].map((value) => ({
    value,
    label: statusName(value),
  })),
];

/** A new filter starts again from the first page. */
function useFilter(name: string): [string, (value: string) => void] {
  const [[value, set], [, setCursor]] = [useUrlParam(name), useUrlParam('cursor')];
  return [
    value ?? '',
    (next) => {
      setCursor(null);
      set(next);
    },
  ];
}

export function Filters(): ReactNode {
  const targets = (useTargets().data ?? []).filter(({ family }) => family === 'editorial');
  const people = usePeople();
  const [batch] = useUrlParam('batch');
  return (
    <Group gap="xs" mb="md" role="search">
      <SearchBox label={t('Search titles and briefs', '搜索标题和写作要求')} />
      <Filter name="status" all={t('Any status', '全部状态')} choices={STATUSES} />
      <Filter
        name="target"
        all={t('Any kind', '全部类型')}
        choices={targets.map((target) => ({ value: target.id, label: labelOf(target) }))}
      />
      <Filter
        name="owner"
        all={t('Any owner', '全部负责人')}
        choices={people.map(({ actor, name }) => ({ value: actor, label: name }))}
      />
      {batch && (
        <Filter
          name="batch"
          all={t('Any batch', '不限批次')}
          choices={[{ value: batch, label: t('One batch', '指定批次') }]}
        />
      )}
    </Group>
  );
}

export function SearchBox({ label }: { label: string }): ReactNode {
  const [query, setQuery] = useFilter('q');
  const [typed, setTyped] = useState(query);
  const search = useDebouncedCallback(setQuery, 200);
  const input = useRef<HTMLInputElement>(null);
  useHotkeys([['/', () => input.current?.focus()]]);
  // The address can change by itself, as when going back.
  useEffect(() => {
    if (document.activeElement !== input.current) setTyped(query);
  }, [query]);
  return (
    <TextInput
      ref={input}
      type="search"
      flex="1 1 240px"
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={15} />}
      maxLength={200}
      value={typed}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        search(value.trim());
      }}
    />
  );
}

export function Filter({
  name,
  all,
  choices,
}: {
  name: string;
  all: string;
  choices: Choice[];
}): ReactNode {
  const [value, set] = useFilter(name);
  const isListed = value === '' || choices.some((choice) => choice.value === value);
  return (
    <NativeSelect
      aria-label={all}
      flex="0 1 170px"
      data={[{ value: '', label: all }, ...choices, ...(isListed ? [] : [{ value, label: value }])]}
      value={value}
      onChange={(event) => set(event.currentTarget.value)}
    />
  );
}
