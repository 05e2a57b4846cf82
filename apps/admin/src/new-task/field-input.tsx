import { NativeSelect, NumberInput, TagsInput, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import { language, t } from '../common/language';
import { termsFor } from '../common/terms';
import type { Field } from './fields';

const choiceName = termsFor({
  zh: t('Chinese', '中文'),
  en: t('English', '英文'),
  true: t('Yes', '是'),
  false: t('No', '否'),
});

interface Props {
  readonly field: Field;
  /** The target's, which may be one for each language. */
  readonly fallback: unknown;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

export function FieldInput({ field, fallback, value, onChange }: Props): ReactNode {
  const { control, label, description, isRequired, schema } = field;
  const usual = wordsFor(fallback);
  const common = {
    label,
    description,
    required: isRequired,
    inputWrapperOrder: ['label', 'input', 'description'] as ('label' | 'input' | 'description')[],
  };
  const typed = {
    ...common,
    placeholder: usual,
    value: (value ?? '') as string,
    onChange: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  const select = (choices: readonly string[], parse: (choice: string) => unknown): ReactNode => (
    <NativeSelect
      {...common}
      data={[
        {
          value: '',
          label: t('Default', '默认') + (usual ? t(` (${usual})`, `（${usual}）`) : ''),
        },
        ...choices.map((choice) => ({ value: choice, label: choiceName(choice) })),
      ]}
      value={String((value as string | boolean | undefined) ?? '')}
      onChange={({ currentTarget }) => onChange(currentTarget.value && parse(currentTarget.value))}
    />
  );

  switch (control) {
    case 'choice':
      return select(schema.enum ?? [], String);
    case 'yesNo':
      return select(['true', 'false'], (choice) => choice === 'true');
    case 'number':
      return (
        <NumberInput
          {...typed}
          onChange={onChange}
          allowDecimal={schema.type === 'number'}
          hideControls
        />
      );
    case 'tags':
      return (
        <TagsInput
          {...common}
          splitChars={[',', '，', '、']}
          value={(value ?? []) as string[]}
          onChange={onChange}
        />
      );
    case 'line':
      return <TextInput {...typed} maxLength={schema.maxLength} />;
    default:
      return (
        <Textarea
          {...typed}
          autosize
          minRows={1}
          placeholder={control === 'json' ? 'JSON' : usual}
        />
      );
  }
}

export function wordsFor(fallback: unknown): string | undefined {
  if (typeof fallback === 'number') return formatNumber(fallback);
  if (typeof fallback === 'string' || typeof fallback === 'boolean') {
    return choiceName(String(fallback));
  }
  return fallback ? wordsFor((fallback as Record<string, unknown>)[language]) : undefined;
}
