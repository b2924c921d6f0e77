import { DAY_MS, HOUR_MS, MINUTE_MS } from '../formats';
import type { Journal, Table } from '../journal';

export interface SentSms {
  /** Eleven digits. */
  phone: string;
  templateCode: string;
  params: Record<string, string>;
  outId?: string;
  bizId: string;
  delivery: 'delivered' | 'pending' | 'failed';
  sentAtMs: number;
}

type Limit = [count: number, withinMs: number];
const CODE_LIMITS: Limit[] = [
  [1, MINUTE_MS],
  [5, HOUR_MS],
  [10, DAY_MS],
];
const NOTICE_LIMITS: Limit[] = [[50, DAY_MS]];

export function localNumber(phone: string): string {
  return phone.replace(/^(\+|00)?86(?=1\d{10}$)/, '');
}

export class Phones {
  private readonly messages: Table<SentSms>;
  private readonly byPhone = new Map<string, SentSms[]>();

  constructor(journal: Journal) {
    this.messages = journal.table('sms');
    for (const sms of this.messages.values()) this.index(sms);
  }

  add(sms: SentSms): void {
    this.messages.set(sms.bizId, sms);
    this.index(sms);
  }

  /** Oldest first, and everyone's if no number is given. */
  sentTo(phone?: string): SentSms[] {
    return phone === undefined ? [...this.messages.values()] : (this.byPhone.get(localNumber(phone)) ?? []);
  }

  /** A message with a `code` parameter counts as a verification code. */
  isOverLimit({ phone, templateCode, params }: SentSms): boolean {
    const isCode = 'code' in params;
    const alike = this.sentTo(phone).filter((sms) =>
      isCode ? 'code' in sms.params : sms.templateCode === templateCode,
    );
    return (isCode ? CODE_LIMITS : NOTICE_LIMITS).some(
      ([count, withinMs]) => (alike.at(-count)?.sentAtMs ?? 0) > Date.now() - withinMs,
    );
  }

  private index(sms: SentSms): void {
    const earlier = this.byPhone.get(sms.phone);
    if (earlier) earlier.push(sms);
    else this.byPhone.set(sms.phone, [sms]);
  }
}
