import type { WaitingEntry } from '@frontrow/contracts/ticket';
import type { HoldRow } from '../holds/hold-row';

export interface EntryRow extends Pick<WaitingEntry, 'status' | 'size' | 'tierId'> {
  position: number;
  id: string;
  showId: string;
  accountId: string;
}

/** The `wish` of a hold that is an offer. */
export const OFFER = 'offer';

/** What became of an offer, read from its hold. Undefined while it is open or being paid for. */
export function endOfOffer(status: HoldRow['status']): 'buy' | 'pass' | undefined {
  if (status === 'open' || status === 'attached') return undefined;
  return status === 'confirmed' ? 'buy' : 'pass';
}
