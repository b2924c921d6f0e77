import { nowMs, type Schemas } from '@frontrow/web';

/** A status as an operator thinks of it, with the clock taken into account. */
export type Standing = 'draft' | 'announced' | 'soon' | 'selling' | 'paused' | 'closed' | 'ended' | 'cancelled';

export function standingOfShow({ status, endsAt, sale }: Schemas['ShowSetup']): Standing {
  if (status !== 'published') return status;
  if (Date.parse(endsAt) <= nowMs()) return 'ended';
  return sale ? standingOfSale({ ...sale, status: sale.paused ? 'paused' : 'published' }) : 'announced';
}

export function standingOfSale({
  status,
  opensAt,
  closesAt,
}: Pick<Schemas['Sale'], 'status' | 'opensAt' | 'closesAt'>): Standing {
  if (status === 'draft') return status;
  if (Date.parse(closesAt) <= nowMs()) return 'closed';
  if (status === 'paused') return status;
  return Date.parse(opensAt) > nowMs() ? 'soon' : 'selling';
}
