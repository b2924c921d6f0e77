import type { Device } from '@frontrow/contracts/ticket';

export interface DeviceRow {
  id: string;
  name: string;
  pairBy: Date;
  seenAt: Date | null;
  revokedAt: Date | null;
}

export function toDevice({ id, name, pairBy, seenAt, revokedAt }: DeviceRow): Device {
  const unpaired = pairBy.getTime() > Date.now() ? 'waiting' : 'expired';
  const unrevoked = seenAt ? 'paired' : unpaired;
  return { id, name, state: revokedAt ? 'revoked' : unrevoked, seenAt: seenAt?.toISOString() ?? null };
}
