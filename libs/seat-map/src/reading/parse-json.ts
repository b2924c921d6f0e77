import { printParseErrorCode, visit } from 'jsonc-parser';
import { PlanError, type Reason } from '../plan-error';

/** The caller has bounded the text's size and depth. */
export function parseJson(text: string): unknown {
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
  visit(
    json,
    {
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
