const YUAN = /^¥?\s*(\d{1,10}|\d{1,3}(?:,\d{3}){1,2})(?:\.(\d{0,2}))?\s*元?$/;

/** Fen from yuan as typed, also through a Chinese input method. Null if it is not an amount. */
export function readYuan(text: string): number | null {
  const [, yuan, fen = ''] = YUAN.exec(text.normalize('NFKC').replace('。', '.').trim()) ?? [];
  return yuan === undefined ? null : Number(yuan.replaceAll(',', '') + fen.padEnd(2, '0'));
}

export function writeYuan(fen: number): string {
  return (fen / 100).toFixed(fen % 100 === 0 ? 0 : 2);
}
