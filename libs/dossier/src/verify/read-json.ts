import type { ZodType } from 'zod';
import { describeIssues } from '#errors';
import { fault } from '../archive/fault.js';
import type { SignedArchive } from '../archive/open-signed.js';

export function readJson<T>(archive: SignedArchive, path: string, schema: ZodType<T>): T {
  const { data, error } = schema.safeParse(JSON.parse(archive.read(path).toString()));
  if (error) throw fault(`${path} is not in its format. ${describeIssues(error.issues)}`);
  return data;
}
