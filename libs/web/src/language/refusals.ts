import { ApiError } from '../api/api-error';
import { nowMs } from '../clock';
import { formatInstant } from './format';
import { say, type Words } from './language';
import { isRegistered, register, translate } from './messages';

/** Adds texts by refusal code. They may use the problem's `{detail}`, `{subjects}`, and `{seconds}` or `{until}` to wait. */
export function defineRefusals(texts: Record<Uppercase<string>, Words>): void {
  register('refusals', texts);
}

/** What to tell someone about any error. A code without a text is told in the server's words. */
export function explain(error: unknown): string {
  if (!(error instanceof ApiError)) return translate('refusals.INTERNAL_ERROR');
  const key = `refusals.${error.code}`;
  const { detail: en = '', chineseDetail: zh = en, subjects = [], retryAfterSeconds = 1 } = error.problem;
  if (!isRegistered(key)) return error.message;
  // Rounded up to the minute, so that whoever comes back at that time is let in.
  const until = formatInstant(Math.ceil((nowMs() / 1000 + retryAfterSeconds) / 60) * 60_000, undefined);
  return translate(key, {
    detail: say({ zh, en }),
    until,
    subjects: subjects.join(', '),
    seconds: retryAfterSeconds,
  }).trim();
}

defineRefusals({
  NETWORK: { zh: '网络不给力，请检查后重试。', en: 'No connection. Check your network and try again.' },
  INVALID_INPUT: { zh: '填写的内容有误。{detail}', en: 'Something is not filled in correctly. {detail}' },
  SIGN_IN_NEEDED: { zh: '请先登录。', en: 'Please sign in.' },
  FORBIDDEN: { zh: '你没有权限进行此操作。', en: 'You are not allowed to do this.' },
  NOT_FOUND: { zh: '没有找到这项内容。', en: 'We could not find that.' },
  TOO_LARGE: { zh: '内容过大。{detail}', en: 'That is too large. {detail}' },
  TOO_MANY_REQUESTS: {
    zh: '操作太频繁，请 {seconds} 秒后再试。',
    en: 'Too many tries. Wait {seconds} s and try again.',
  },
  UNAVAILABLE: { zh: '当前访问人数较多，请稍后重试。', en: 'We are busy right now. Try again in a moment.' },
  INTERNAL_ERROR: { zh: '出了点问题，请重试。', en: 'Something went wrong. Please try again.' },
});
