import { ActionIcon, Button, Checkbox, Group, NativeSelect, Stack } from '@mantine/core';
import { TagsInput, TextInput } from '@mantine/core';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BlueprintArtifact } from '#sdk';
import { t } from '../../common/language';
import classes from '../systems.module.css';
import { choiceName, propertyName } from '../terms';

export type Entity = Extract<BlueprintArtifact, { kind: 'entity' }>['body'];
type Field = Entity['fields'][number];

/** Which constraint each type takes. */
const TYPES: Readonly<Record<Field['type'], 'bounds' | 'options' | null>> = {
  text: 'bounds',
  integer: 'bounds',
  decimal: 'bounds',
  boolean: null,
  date: null,
  choice: 'options',
};

const UNCONSTRAINED = { min: null, max: null, options: [] };
const BLANK: Field = {
  id: '',
  label: '',
  type: 'text',
  required: false,
  unique: false,
  ...UNCONSTRAINED,
};

interface Props {
  readonly entity: Entity;
  readonly onChange: (entity: Entity) => void;
}

export function FieldsForm({ entity, onChange }: Props): ReactNode {
  const { fields } = entity;
  const set = (next: Field[]): void => onChange({ ...entity, fields: next });
  return (
    <Stack gap="xs">
      {fields.map((field, at) => (
        <Row
          key={at}
          name={t(`Field ${at + 1}`, `字段 ${at + 1}`)}
          field={field}
          change={(changes) => set(fields.with(at, { ...field, ...changes }))}
          remove={() => set(fields.toSpliced(at, 1))}
        />
      ))}
      <Group>
        <Button
          size="xs"
          variant="default"
          leftSection={<Plus size={14} />}
          onClick={() => set([...fields, BLANK])}
        >
          {t('Add a field', '添加字段')}
        </Button>
      </Group>
    </Stack>
  );
}

interface RowProps {
  readonly name: string;
  readonly field: Field;
  readonly change: (changes: Partial<Field>) => void;
  readonly remove: () => void;
}

function Row({ name, field, change, remove }: RowProps): ReactNode {
  const words = (property: 'id' | 'label'): ReactNode => (
    <TextInput
      size="xs"
      flex="1 1 110px"
      label={propertyName(property)}
      required
      withAsterisk={false}
      value={field[property]}
      onChange={(event) => change({ [property]: event.currentTarget.value })}
    />
  );
  const bound = (property: 'min' | 'max'): ReactNode => (
    <TextInput
      size="xs"
      w={76}
      type="number"
      step="any"
      label={propertyName(property)}
      value={field[property] ?? ''}
      onChange={({ currentTarget: { value } }) =>
        change({ [property]: value === '' ? null : Number(value) })
      }
    />
  );
  const flag = (property: 'required' | 'unique'): ReactNode => (
    <Checkbox
      size="xs"
      label={propertyName(property)}
      checked={field[property]}
      onChange={(event) => change({ [property]: event.currentTarget.checked })}
    />
  );
  return (
    <div role="group" aria-label={name} className={classes.field}>
      {words('id')}
      {words('label')}
      <NativeSelect
        size="xs"
        w={100}
        label={propertyName('type')}
        data={Object.keys(TYPES).map((value) => ({ value, label: choiceName(value) }))}
        value={field.type}
        onChange={({ currentTarget: { value } }) =>
          change({ type: value as Field['type'], ...UNCONSTRAINED })
        }
      />
      <Group gap={8} w={160} wrap="nowrap">
        {TYPES[field.type] === 'bounds' && bound('min')}
        {TYPES[field.type] === 'bounds' && bound('max')}
        {TYPES[field.type] === 'options' && (
          <TagsInput
            size="xs"
            w="100%"
            label={propertyName('options')}
            value={field.options}
            onChange={(options) => change({ options })}
          />
        )}
      </Group>
      <Stack gap={4}>
        {flag('required')}
        {flag('unique')}
      </Stack>
      <ActionIcon variant="default" size={30} aria-label={t('Remove', '删除')} onClick={remove}>
        <Trash2 size={14} />
      </ActionIcon>
    </div>
  );
}
