import type { CellFault } from './sheet-error';

// A comma before exactly three digits groups thousands. Any other is a decimal comma.
const spellings = [
  /^([-+]?)(\d{1,12}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.(\d{1,2})0*)?$/,
  /^([-+]?)(\d{1,12}|[1-9]\d{0,2}(?:\.\d{3}){1,3}),(\d{1,2})0*$/,
];

/** Yuan as written, to whole fen, with no floating-point step. */
export function readFen(text: string): number | CellFault {
  const fen = parse(text) ?? parse(tidy(text));
  return (
    fen ?? {
      fault: 'NOT_AN_AMOUNT',
      reason: {
        zh: `“${text}”不是以元为单位、最多两位小数的金额。`,
        en: `"${text}" is not an amount in yuan with at most two decimals.`,
      },
    }
  );
}

function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s¥元]|CNY|RMB/gi, '')
    .replace('−', '-')
    .replace(/^\((.*)\)$/, '-$1');
}

function parse(text: string): number | undefined {
  // 1.280 is 1280 in some countries and 1.28 in others.
  if (/^[-+]?[1-9]\d{0,2}\.\d{3}$/.test(text)) return undefined;
  for (const spelling of spellings) {
    const [, sign, yuan, decimals = ''] = spelling.exec(text) ?? [];
    if (yuan === undefined) continue;
    const fen = Number(yuan.replace(/\D/g, '')) * 100 + Number(decimals.padEnd(2, '0'));
    return sign === '-' ? 0 - fen : fen;
  }
  return undefined;
}
