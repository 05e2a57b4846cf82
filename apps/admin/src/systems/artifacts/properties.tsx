import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { t } from '../../common/language';
import classes from '../systems.module.css';
import { choiceName, propertyName } from '../terms';

type Fields = Readonly<Record<string, unknown>>;

/** The properties whose values are from a closed set, and so have words in each language. */
const CLOSED = ['type', 'kind', 'test', 'op', 'measure'];
/** Lists of whole sentences. */
const SENTENCES = ['needs', 'concepts', 'relationships', 'queries'];

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function operandInWords({ from, value }: Fields): string {
  const [text, days] = [String(value), Number(value)];
  if (from === 'input') return t(`the input ${text}`, `输入项 ${text}`);
  if (from === 'field') return t(`the field ${text}`, `字段 ${text}`);
  if (from !== 'today') return JSON.stringify(value);
  const offset = `${days < 0 ? '−' : '+'} ${Math.abs(days)}`;
  return days === 0 ? t('today', '当天') : t(`today ${offset} days`, `当天 ${offset} 天`);
}

/** A value on one line, as a table's cell holds it. */
function inWords(name: string, value: unknown): string {
  if (value === null || value === false) return '';
  if (value === true) return t('yes', '是');
  if (Array.isArray(value)) {
    const between = name === 'steps' ? ' → ' : name === 'moves' ? '; ' : ', ';
    return value.map((one) => inWords(name, one)).join(between);
  }
  if (!isFields(value)) {
    const text = String(value as string | number);
    return CLOSED.includes(name) ? choiceName(text) : text;
  }
  if (name === 'operand') return operandInWords(value);
  const part = (inner: string): string => inWords(inner, value[inner]);
  if (name === 'steps') return `${part('action')} (${part('role')})`;
  if (name === 'moves')
    return `${part('relation') || part('entity')}: ${part('from') || '*'} → ${part('to')}`;
  return `${part('label')} (${part('id')})`;
}

/** Any artifact's body: a list of records is a table, and the rest is text. */
export function Properties({ of: fields }: { of: Fields }): ReactNode {
  return (
    <dl className={classes.properties}>
      {Object.entries(fields).map(([name, value]) => (
        <div key={name}>
          <dt>{propertyName(name)}</dt>
          <dd>
            <Value name={name} value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Value({ name, value }: { name: string; value: unknown }): ReactNode {
  if (isFields(value)) return <Properties of={value} />;
  if (!Array.isArray(value)) return inWords(name, value);
  if (value.length === 0) return <Text c="dimmed">{t('None', '无')}</Text>;
  if (value.every(isFields)) return <Records name={name} rows={value} />;
  if (!SENTENCES.includes(name)) return inWords(name, value);
  return value.map((one, at) => <div key={at}>{inWords(name, one)}</div>);
}

function Records({ name, rows }: { name: string; rows: readonly Fields[] }): ReactNode {
  const columns = Object.keys(rows[0] ?? {}).filter((column) =>
    rows.some((row) => inWords(column, row[column]) !== ''),
  );
  return (
    <div className={classes.scrolled} role="group" tabIndex={0} aria-label={propertyName(name)}>
      <Table verticalSpacing={4} withTableBorder>
        <Table.Thead>
          <Table.Tr>
            {columns.map((column) => (
              <Table.Th key={column}>{propertyName(column)}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, at) => (
            <Table.Tr key={at}>
              {columns.map((column) => (
                <Table.Td key={column}>{inWords(column, row[column])}</Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}
