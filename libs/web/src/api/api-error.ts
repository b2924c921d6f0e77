import type { components } from '../generated/api';

export type Schemas = components['schemas'];

/** A refusal, or `code` NETWORK (status 0) when no answer came. */
export class ApiError extends Error {
  readonly code: string;

  constructor(readonly problem: Schemas['Problem']) {
    super(problem.detail ?? problem.title);
    this.code = problem.code;
  }

  /** Whether the server may yet have done what was asked, or may do it if asked again. */
  get unsettled(): boolean {
    const { status } = this.problem;
    return status === 0 || status === 429 || status >= 500;
  }
}

export function isRefusal(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}
