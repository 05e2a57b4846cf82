import { closestCenter, DndContext, PointerSensor, useSensor, useSensors } from '@dnd-kit/core';
import { arrayMove, SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { Button, VisuallyHidden } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../common/language';
import type { DraftSection } from './draft';
import classes from './outline.module.css';
import { SectionCard } from './section-card';

interface Props {
  readonly sections: readonly DraftSection[];
  /** Without it, the list can only be read. */
  readonly onChange: ((sections: readonly DraftSection[]) => void) | undefined;
}

/** Sections are reordered by dragging, or by their arrows. */
export function SectionList({ sections, onChange }: Props): ReactNode {
  const sensors = useSensors(useSensor(PointerSensor));
  const [said, say] = useState('');
  const keys = sections.map(({ key }) => key);
  const move = (from: number, to: number): void => {
    if (to < 0 || to >= sections.length || from === to) return;
    onChange?.(arrayMove([...sections], from, to));
    say(
      t(
        `Moved to place ${to + 1} of ${sections.length}`,
        `已移到第 ${to + 1} 位，共 ${sections.length} 节`,
      ),
    );
  };
  const blank = (): DraftSection => ({
    key: randomId(),
    heading: '',
    keyPoints: '',
    length: '',
    cards: [],
  });
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragEnd={({ active, over }) =>
        move(keys.indexOf(String(active.id)), keys.indexOf(String(over?.id)))
      }
    >
      <SortableContext items={keys} strategy={verticalListSortingStrategy}>
        <ol className={classes.sections} aria-label={t('Sections', '章节')}>
          {sections.map((section, index) => (
            <SectionCard
              key={section.key}
              section={section}
              number={index + 1}
              editing={
                onChange && {
                  change: (changes) => onChange(sections.with(index, { ...section, ...changes })),
                  move: (step) => move(index, index + step),
                  remove:
                    sections.length > 1 ? () => onChange(sections.toSpliced(index, 1)) : undefined,
                }
              }
            />
          ))}
        </ol>
      </SortableContext>
      {onChange && (
        <div>
          <Button
            variant="default"
            size="xs"
            leftSection={<Plus size={14} />}
            onClick={() => onChange([...sections, blank()])}
          >
            {t('Add a section', '添加章节')}
          </Button>
        </div>
      )}
      <VisuallyHidden role="status">{said}</VisuallyHidden>
    </DndContext>
  );
}
