import { printParseErrorCode, visit } from 'jsonc-parser';
import { PLAN_LIMITS } from '../limits';
import { PlanError } from '../plan-error';

const MAX_DEPTH = 100;

export function parseJson(text: string): unknown {
  if (text.length > PLAN_LIMITS.bytes)
    throw new PlanError('plan', `is over the limit of ${PLAN_LIMITS.bytes / 1e6} MB`);
  const json = text.replace(/^\uFEFF/, '');
  try {
    return JSON.parse(json);
  } catch {
    return refuseAtFault(json);
  }
}

/** `JSON.parse` is fast but often does not say where it stopped, so a slower parser looks again. */
function refuseAtFault(json: string): never {
  const refuse = (line: number, column: number, reason: string): never => {
    throw new PlanError(`line ${line + 1}, column ${column + 1}`, reason);
  };
  let depth = 0;
  const open = (_offset: number, _length: number, line: number, column: number): void => {
    if (++depth > MAX_DEPTH) refuse(line, column, `is nested more than ${MAX_DEPTH} deep`);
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
        refuse(line, column, `not valid JSON (${cause}${ending})`);
      },
    },
    { disallowComments: true },
  );
  throw new PlanError('plan', 'not valid JSON');
}
