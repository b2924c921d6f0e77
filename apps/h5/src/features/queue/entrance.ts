import { isRefusal, nowMs, type Schemas } from '@frontrow/web';

/** A presale, or the sale itself for its public phase. */
export type Phase = Pick<Schemas['Presale'], 'id' | 'opensAt' | 'closesAt'>;

export function isOpen({ opensAt, closesAt }: Phase, atMs: number): boolean {
  return Date.parse(opensAt) <= atMs && atMs < Date.parse(closesAt);
}

/** Where a fan who was refused a pass can do something about it. */
export function entranceAfter(error: unknown, { id, sale }: Schemas['Show']): string | undefined {
  if (!['QUEUE_FIRST', 'NOT_YOUR_TURN', 'TURN_OVER', 'NOT_ELIGIBLE'].some((code) => isRefusal(error, code))) return;
  return `/shows/${id}/queue/${sale?.presales.find((presale) => isOpen(presale, nowMs()))?.id ?? ''}`;
}
