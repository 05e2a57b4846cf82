import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function Brand(): ReactNode {
  return (
    <Group component="span" gap={8} px={8} wrap="nowrap">
      <img src="/seal.svg" alt="" width={22} height={22} />
      <Text component="span" fw={650} size="md">
        Imprimatur
      </Text>
    </Group>
  );
}
