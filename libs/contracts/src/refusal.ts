import { Int, Json, Text } from './fields';
import type { Words } from './words';

/** An RFC 9457 problem document. */
export class Problem {
  @Text({ doc: 'Stable, for programs to act on.' }) code!: string;
  @Int() status!: number;
  @Text() title!: string;
  @Text({ optional: true, doc: 'The cause in this case.' }) detail?: string;
  @Text({ optional: true, doc: 'The same in Chinese, where the cause is one that a person can mend.' })
  chineseDetail?: string;
  @Int({ optional: true, list: true, doc: 'The seats that the refusal is about.' }) seats?: number[];
  @Text({ optional: true, list: true, doc: 'Whatever else it is about, by id or name.' }) subjects?: string[];
  @Int({ optional: true, doc: 'Also sent as Retry-After.' }) retryAfterSeconds?: number;
  @Json({ optional: true, doc: 'An ALTCHA challenge. Repeat the request with a Challenge-Solution header.' })
  challenge?: object;
}

/** An expected "no". Refusals are returned; only faults are thrown. */
export class Refusal {
  constructor(readonly problem: Problem) {}

  get code(): string {
    return this.problem.code;
  }
}

/** Give `detail` in both languages when a screen shows it. */
type Particulars = Omit<Problem, 'code' | 'status' | 'title' | 'detail'> & { detail?: string | Words };
export type RefusalKind = (particulars?: Particulars) => Refusal;

export function refusal(code: string, status: number, title: string, defaults?: Particulars): RefusalKind {
  return (particulars) => {
    const problem = { code, status, title, ...defaults, ...particulars };
    const { detail } = problem;
    if (typeof detail !== 'object') return new Refusal(problem as Problem);
    return new Refusal({ ...problem, detail: detail.en, chineseDetail: detail.zh });
  };
}

const soon = { retryAfterSeconds: 1 };

export const invalidInput = refusal('INVALID_INPUT', 400, 'The request is not valid.');
export const signInNeeded = refusal('SIGN_IN_NEEDED', 401, 'Sign in first.');
export const forbidden = refusal('FORBIDDEN', 403, 'You may not do this.');
export const notFound = refusal('NOT_FOUND', 404, 'There is no such thing.');
export const tooLarge = refusal('TOO_LARGE', 413, 'The request is too large.');
export const keyReused = refusal('KEY_REUSED', 422, 'This Idempotency-Key was used for a different request.');
export const tooManyRequests = refusal('TOO_MANY_REQUESTS', 429, 'Too many requests.', soon);
export const internalError = refusal('INTERNAL_ERROR', 500, 'Something went wrong on our side.');
export const unavailable = refusal('UNAVAILABLE', 503, 'Busy or briefly out of service. Try again.', soon);
