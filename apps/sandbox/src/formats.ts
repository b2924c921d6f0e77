import { randomInt } from 'node:crypto';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export type Fields = Record<string, string | undefined>;

export function beijingTime(ms: number): string {
  return new Date(ms + 8 * HOUR_MS).toISOString().slice(0, 19).replace('T', ' ');
}

export function compactDay(ms: number): string {
  return beijingTime(ms).slice(0, 10).replaceAll('-', '');
}

export function rfc3339(ms: number): string {
  return `${beijingTime(ms).replace(' ', 'T')}+08:00`;
}

export function parseBeijingTime(text = ''): number {
  return Date.parse(`${text.replace(' ', 'T')}+08:00`);
}

export function yuan(fen: number): string {
  const whole = Math.abs(fen);
  return `${fen < 0 ? '-' : ''}${Math.floor(whole / 100)}.${String(whole % 100).padStart(2, '0')}`;
}

/** Zero for anything that is not an amount. */
export function parseYuan(text = ''): number {
  const [whole = '', fraction = ''] = text.split('.');
  return /^\d{1,9}(\.\d{1,2})?$/.test(text) ? Number(whole + fraction.padEnd(2, '0')) : 0;
}

/** 28 digits, like the channels' own: too long for a number, which is what trips spreadsheets. */
export function newSerial(): string {
  const digits = (): number => randomInt(1e9, 1e10);
  return `${compactDay(Date.now())}${digits()}${digits()}`;
}

export function parseJson<T>(text: string | undefined): T | undefined {
  try {
    return (JSON.parse(text ?? '') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function sum<T>(items: T[], amount: (item: T) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}
