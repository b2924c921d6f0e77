import { printParseErrorCode, visit } from 'jsonc-parser';
import { PLAN_LIMITS } from '../limits';
import { PlanError, type Reason } from '../plan-error';

const MAX_DEPTH = 100;

export function parseJson(text: string): unknown {
  if (text.length > PLAN_LIMITS.bytes)
    throw new PlanError('plan', {
      zh: `超过了 ${PLAN_LIMITS.bytes / 1e6} MB 的上限`,
      en: `is over the limit of ${PLAN_LIMITS.bytes / 1e6} MB`,
    });
  const json = text.replace(/^\uFEFF/, '');
  try {
    return JSON.parse(json);
  } catch {
    return refuseAtFault(json);
  }
}

/** `JSON.parse` is fast but often does not say where it stopped, so a slower parser looks again. */
function refuseAtFault(json: string): never {
  const refuse = (line: number, column: number, reason: Reason): never => {
    throw new PlanError(
      { zh: `第 ${line + 1} 行第 ${column + 1} 列`, en: `line ${line + 1}, column ${column + 1}` },
      reason,
    );
  };
  let depth = 0;
  const open = (_offset: number, _length: number, line: number, column: number): void => {
    if (++depth > MAX_DEPTH)
      refuse(line, column, { zh: `嵌套超过 ${MAX_DEPTH} 层`, en: `is nested more than ${MAX_DEPTH} deep` });
  };
  const close = (): void => void depth--;
  visit(
    json,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onError(code, offset, length, line, column) {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        const ending = offset + length >= json.length ? ' at the end of the file' : '';
        refuse(line, column, {
          zh: `不是有效的 JSON${ending && '，文件可能不完整'}`,
          en: `not valid JSON (${cause}${ending})`,
        });
      },
    },
    { disallowComments: true },
  );
  throw new PlanError('plan', { zh: '不是有效的 JSON', en: 'not valid JSON' });
}
