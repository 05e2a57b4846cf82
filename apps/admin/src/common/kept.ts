import { useSessionStorage } from '@mantine/hooks';
import { useMe } from './session';

/** State for what a person types. It outlives a reload, a change of screen and signing in again. */
export function useKept<Value>(
  name: string,
  initial: Value,
): [Value, (value: Value | ((before: Value) => Value)) => void] {
  const [value, set] = useSessionStorage({
    key: `imprimatur.${useMe().actor}.${name}`,
    defaultValue: initial,
    getInitialValueInEffect: false,
  });
  return [value, set];
}
