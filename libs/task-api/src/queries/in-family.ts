import { inArray, notInArray, sql, type Column, type SQL } from 'drizzle-orm';
import { EDITORIAL, familyOf, type Pipeline } from '#engine';

/** Every target that is not built in is editorial, also one that has since been deleted. */
export function inFamily(column: Column, family: string, builtIn: readonly Pipeline[]): SQL {
  const targets = (isWanted: (name: string) => boolean): string[] =>
    builtIn.filter((one) => isWanted(familyOf(one))).map(({ target }) => target);
  if (family !== EDITORIAL)
    return inArray(
      column,
      targets((name) => name === family),
    );
  // Through a function, or the target's index might be chosen, and nearly every task be sorted.
  return notInArray(
    sql`trim(${column})`,
    targets((name) => name !== EDITORIAL),
  );
}
