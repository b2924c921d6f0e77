import type { DispatchStatus, Way } from '@frontrow/contracts/notify';
import type { KindName } from '../kinds/kinds';

/** What a dispatch is waiting for. A fan's own news is sent before any broadcast. */
export const Lane = { Personal: 0, Broadcast: 1, Receipt: 2 } as const;

export interface DispatchRow {
  id: string;
  /** Null for a guest, whose phone is in `sealedContent`. */
  accountId: string | null;
  lane: number;
  kind: KindName;
  sealedContent: string;
  status: DispatchStatus;
  way: Way | null;
  maskedPhone: string | null;
  reason: string | null;
  /** Null once nothing is left to do. */
  dueAt: Date | null;
  /** When the provider was last given it, which is the day to look for its record in. */
  triedAt: Date | null;
  staleAt: Date;
  createdAt: Date;
}
