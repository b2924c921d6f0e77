import { HOUR_MS } from '@frontrow/service/durations';

const BEIJING_OFFSET_MS = 8 * HOUR_MS;

export function toYuan(fen: number): string {
  if (!Number.isSafeInteger(fen) || fen < 1) throw new RangeError(`${fen} is not a positive whole number of fen`);
  const digits = String(fen).padStart(3, '0');
  return `${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

export function fromYuan(text: string | undefined): number {
  const [, whole, fraction = ''] = /^(\d{1,9})(?:\.(\d{1,2}))?$/.exec(text ?? '') ?? [];
  if (whole === undefined) throw new RangeError(`"${text}" is not an amount in yuan`);
  return Number(whole + fraction.padEnd(2, '0'));
}

/** `yyyy-MM-dd HH:mm:ss`, rounded down so that an expiry never moves later. */
export function toBeijingTime(time: Date): string {
  return new Date(time.getTime() + BEIJING_OFFSET_MS).toISOString().slice(0, 19).replace('T', ' ');
}

export function fromBeijingTime(text: string | undefined): Date {
  return fromRfc3339(`${text?.replace(' ', 'T')}+08:00`);
}

export function toRfc3339(time: Date): string {
  return `${toBeijingTime(time).replace(' ', 'T')}+08:00`;
}

export function fromRfc3339(text: string | undefined): Date {
  const time = new Date(text ?? NaN);
  if (Number.isNaN(time.getTime())) throw new RangeError(`"${text}" is not a time`);
  return time;
}

/** Text that both channels accept and that cannot break a row of their statements, cut between characters. */
export function toChannelText(text: string, maxBytes: number): string {
  const plain = text.replace(/[/=&,"`\\\s\p{C}\u{10000}-\u{10FFFF}]+/gu, ' ').trim();
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(maxBytes));
  return plain.slice(0, read) || '-';
}
