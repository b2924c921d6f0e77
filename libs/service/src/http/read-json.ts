import { invalidInput, jsonExcess } from '@frontrow/contracts';

/** The value of a request's body, or else a refusal. */
export function readJson(bytes: Buffer): unknown {
  const excess = jsonExcess(bytes);
  if (excess) return invalidInput({ detail: { zh: `请求内容${excess.zh}。`, en: `The body ${excess.en}.` } });
  try {
    return JSON.parse(bytes.toString().replace(/^\uFEFF/, ''));
  } catch {
    return invalidInput({ detail: 'The body is not JSON.' });
  }
}
