import type { Schemas } from '@frontrow/web';

export type SaleState = 'announced' | 'upcoming' | 'open' | 'paused' | 'closed' | 'cancelled';

export type SeatsLeft = { free: number; held: number };

export function isSoldOut(left?: SeatsLeft): boolean {
  return left?.free === 0 && left.held === 0;
}

export function saleStateOf({ status, sale, endsAt }: Schemas['Show'], nowMs: number): SaleState {
  if (status === 'cancelled') return 'cancelled';
  if (!sale) return 'announced';
  if (nowMs >= Math.min(Date.parse(sale.closesAt), Date.parse(endsAt))) return 'closed';
  if (nowMs < Date.parse(sale.opensAt)) return 'upcoming';
  return sale.paused ? 'paused' : 'open';
}
