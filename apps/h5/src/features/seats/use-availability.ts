import { flipSeat, type FreeSeats } from '@frontrow/seat-map';
import { api, useLoad, usePolling, type Load } from '@frontrow/web';

export interface Availability {
  version: string;
  seats: FreeSeats;
  free: number;
  held: number;
}

/** Reads the whole bitmap once, and from then on only what has changed. */
export function useAvailability(showId: string, everyMs: number): Load<Availability> {
  let known: Availability | undefined;

  async function read(): Promise<Availability> {
    const before = known;
    const {
      bitmap,
      flipped = [],
      ...counts
    } = await api.get('/api/shows/{showId}/availability', {
      params: { path: { showId }, query: { since: before?.version } },
      retry: false,
    });
    if (before?.version === counts.version) return { ...before, ...counts };
    const seats =
      bitmap === undefined
        ? Uint8Array.from(before?.seats ?? [])
        : Uint8Array.from(atob(bitmap), (byte) => byte.charCodeAt(0));
    for (const seat of flipped) flipSeat(seats, seat);
    return (known = { ...counts, seats });
  }

  const availability = useLoad(read);
  usePolling(availability.reload, everyMs);
  return availability;
}
