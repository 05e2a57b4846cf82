import type { Problem } from './types.js';

/** The server refused a request. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;

  constructor(readonly problem: Problem) {
    super(problem.detail);
    this.status = problem.status;
  }
}

/** A proxy in between may answer with something other than a problem document. */
export async function errorOf(response: Response): Promise<ApiError> {
  const { status, statusText } = response;
  const sent = (await response.json().catch(() => ({}))) as Partial<Problem> | null;
  const plain = { type: 'about:blank', title: statusText, detail: `${status} ${statusText}` };
  return new ApiError({ ...plain, ...sent, status });
}
