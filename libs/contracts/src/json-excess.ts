import type { Words } from './words';

const MOST_DEPTH = 100;
/** The largest seating plan has about 2,500,000 values, and 30 MB of keys and texts. */
const MOST_VALUES = 3_000_000;
const MOST_KEYS = 1000;
const MOST_TEXT_MEGABYTES = 40;
const MOST_VALUE_MEGABYTES = 1;

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN, CLOSE] = [0x22, 0x5c, 0x2c, 0x3a, 0x7b, 0x7d];
/** The bit by which a brace differs from a square bracket. */
const BRACE_BIT = 0x20;

/**
 * Says what makes a document too costly to parse, if anything does. A limit on bytes is not enough: `JSON.parse`
 * takes 20 bytes of heap for each byte of `{},{},…`, and `JSON.stringify` overflows the stack on deep nesting.
 */
export function jsonExcess(bytes: Uint8Array): Words | undefined {
  /** The counts of keys in the objects around the one being read. */
  const outerKeys: number[] = [];
  let [keys, values, textBytes, valueStart] = [0, 0, 0, 0];
  let isInText = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (at - valueStart > MOST_VALUE_MEGABYTES * 1e6) {
      return { zh: `有一个值超过了 ${MOST_VALUE_MEGABYTES} MB`, en: `has a value of over ${MOST_VALUE_MEGABYTES} MB` };
    }
    if (byte === QUOTE) isInText = !isInText;
    else if (isInText) {
      if (byte === BACKSLASH) at++;
      textBytes++;
    } else if ((byte | BRACE_BIT) === CLOSE) keys = outerKeys.pop() ?? 0;
    else if (byte === COLON && ++keys > MOST_KEYS) {
      return { zh: `有一个对象的键超过了 ${MOST_KEYS} 个`, en: `has an object of over ${MOST_KEYS} keys` };
    } else if ((byte | BRACE_BIT) === OPEN || byte === COMMA) {
      if (byte !== COMMA) {
        outerKeys.push(keys);
        keys = 0;
      }
      if (outerKeys.length > MOST_DEPTH) {
        return { zh: `嵌套超过 ${MOST_DEPTH} 层`, en: `is nested more than ${MOST_DEPTH} deep` };
      }
      if (++values > MOST_VALUES) return { zh: `含有超过 ${MOST_VALUES} 个值`, en: `has over ${MOST_VALUES} values` };
      valueStart = at;
    }
  }
  if (textBytes <= MOST_TEXT_MEGABYTES * 1e6) return undefined;
  return { zh: `含有超过 ${MOST_TEXT_MEGABYTES} MB 的文字`, en: `has over ${MOST_TEXT_MEGABYTES} MB of text` };
}
