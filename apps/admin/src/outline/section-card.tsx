import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import {
  ActionIcon,
  Checkbox,
  Group,
  NumberInput,
  Stack,
  Textarea,
  TextInput,
} from '@mantine/core';
import { ArrowDown, ArrowUp, GripVertical, Trash2, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted } from '../common/format';
import { t } from '../common/language';
import { useTask } from '../task/use-task';
import type { DraftSection } from './draft';
import classes from './outline.module.css';

interface Props {
  readonly section: DraftSection;
  readonly number: number;
  readonly editing:
    | {
        readonly change: (changes: Partial<DraftSection>) => void;
        readonly move: (step: number) => void;
        readonly remove: (() => void) | undefined;
      }
    | undefined;
}

export function SectionCard({ section, number, editing }: Props): ReactNode {
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({
    id: section.key,
  });
  const of = t(` of section ${number}`, `（第 ${number} 节）`);
  const button = (Icon: LucideIcon, label: string, onClick?: () => void): ReactNode => (
    <ActionIcon
      variant="subtle"
      color="gray"
      aria-label={label}
      title={label}
      disabled={!onClick}
      onClick={onClick}
    >
      <Icon size={15} />
    </ActionIcon>
  );
  return (
    <li
      ref={setNodeRef}
      className={classes.section}
      data-dragging={isDragging}
      style={{ transform: CSS.Translate.toString(transform && { ...transform, x: 0 }), transition }}
    >
      <span
        className={classes.grip}
        data-movable={!!editing}
        {...(editing && listeners)}
        aria-hidden
      >
        {number}
        {editing && <GripVertical size={15} />}
      </span>
      <Stack gap={6} miw={0}>
        <Group gap={4}>
          <TextInput
            flex="1 1 220px"
            mr={4}
            classNames={{ input: classes.heading }}
            aria-label={t('Heading', '章节标题') + of}
            placeholder={t('Heading', '章节标题')}
            maxLength={200}
            readOnly={!editing}
            value={section.heading}
            onChange={(event) => editing?.change({ heading: event.currentTarget.value })}
          />
          <NumberInput
            w={118}
            aria-label={t('Length', '篇幅') + of}
            leftSection={<span className={classes.unit}>{t('Length', '篇幅')}</span>}
            leftSectionWidth={60}
            min={1}
            max={5000}
            allowDecimal={false}
            hideControls
            readOnly={!editing}
            value={section.length}
            onChange={(length) => editing?.change({ length })}
          />
          {editing && (
            <>
              {button(ArrowUp, t(`Move section ${number} up`, `上移第 ${number} 节`), () =>
                editing.move(-1),
              )}
              {button(ArrowDown, t(`Move section ${number} down`, `下移第 ${number} 节`), () =>
                editing.move(1),
              )}
              {button(Trash2, t(`Remove section ${number}`, `删除第 ${number} 节`), editing.remove)}
            </>
          )}
        </Group>
        <Textarea
          aria-label={t('Key points', '要点') + of}
          placeholder={t('Key points, one on each line', '要点，每行一条')}
          autosize
          readOnly={!editing}
          value={section.keyPoints}
          onChange={(event) => editing?.change({ keyPoints: event.currentTarget.value })}
        />
        <Evidence
          chosen={section.cards}
          onChange={editing && ((cards) => editing.change({ cards }))}
        />
      </Stack>
    </li>
  );
}

interface EvidenceProps {
  readonly chosen: readonly string[];
  readonly onChange: ((cards: readonly string[]) => void) | undefined;
}

/** The passages that a section is written from. Those that it has on opening come first. */
function Evidence({ chosen, onChange }: EvidenceProps): ReactNode {
  const { cards } = useTask().task;
  const [first, setFirst] = useState<readonly string[] | null>(null);
  const shown = first
    ? cards.toSorted((a, b) => Number(first.includes(b.id)) - Number(first.includes(a.id)))
    : [];
  return (
    <details
      className={classes.evidence}
      onToggle={(event) => setFirst(event.currentTarget.open ? chosen : null)}
    >
      <summary>
        {chosen.length > 0
          ? counted(chosen.length, 'source passage', '段资料')
          : t('Source passages are matched to the heading', '将按标题自动匹配资料')}
      </summary>
      <div>
        {shown.map(({ id, text }) => (
          <Checkbox
            key={id}
            size="xs"
            label={text}
            checked={chosen.includes(id)}
            onChange={({ currentTarget: { checked } }) =>
              onChange?.(checked ? [...chosen, id] : chosen.filter((one) => one !== id))
            }
          />
        ))}
      </div>
    </details>
  );
}
