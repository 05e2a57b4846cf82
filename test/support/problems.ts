import { STATUS_CODES } from 'node:http';
import { expect } from '@jest/globals';
import type { Problem } from '#sdk';

export const NO_TASK = '0'.repeat(20);

/** The detail of a refusal, which has to be a problem document with the given status. */
export async function refusal(answer: Promise<Response>, status: number): Promise<string> {
  const response = await answer;
  const problem = (await response.json()) as Problem;
  expect(problem).toMatchObject({ type: 'about:blank', title: STATUS_CODES[status], status });
  expect(response.status).toBe(status);
  expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  return problem.detail;
}
