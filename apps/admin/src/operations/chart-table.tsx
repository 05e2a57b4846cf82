import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Chart } from './charts';
import classes from './operations.module.css';

/** A chart's figures, without its empty rows. */
export function ChartTable({
  chart: { title, axis, categories, series, format },
}: {
  chart: Chart;
}): ReactNode {
  return (
    <div className={classes.figures} tabIndex={0} role="group" aria-label={title}>
      <Table stickyHeader horizontalSpacing={6} verticalSpacing={4}>
        <Table.Thead>
          <Table.Tr>
            {[axis, ...series.map(({ label }) => label)].map((label) => (
              <Table.Th key={label}>{label}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {categories.map(
            (category, index) =>
              series.some(({ values }) => values[index]) && (
                <Table.Tr key={index}>
                  <Table.Th scope="row" fw={400}>
                    {category}
                  </Table.Th>
                  {series.map(({ label, values }) => (
                    <Table.Td key={label}>{format(values[index] ?? 0)}</Table.Td>
                  ))}
                </Table.Tr>
              ),
          )}
        </Table.Tbody>
      </Table>
    </div>
  );
}
