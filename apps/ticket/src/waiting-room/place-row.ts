import type { QueuePlace } from '@frontrow/contracts/ticket';

export interface PlaceRow {
  phaseId: string;
  accountId: string;
  arrival: number;
  turnEndsAt: Date | null;
}

export function isTurnOver({ turnEndsAt }: PlaceRow): boolean {
  return turnEndsAt !== null && turnEndsAt.getTime() <= Date.now();
}

export function toQueuePlace({ phaseId, arrival, turnEndsAt }: PlaceRow): QueuePlace {
  return { phaseId, arrival, turnEndsAt: turnEndsAt?.toISOString() ?? null };
}
