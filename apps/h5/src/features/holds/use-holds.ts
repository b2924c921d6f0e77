import { api, nowMs, signedIn, useLoad, usePolling, type Load, type Schemas } from '@frontrow/web';

export type Hold = Schemas['Hold'];

/** The fan's live holds. They are read from the server, so a reload or another device finds them too. */
export function useHolds(showId?: string): Load<Hold[]> {
  const holds = useLoad(async () => {
    const { items } = signedIn.value ? await api.get('/api/holds') : { items: [] };
    return items.filter((hold) => (!showId || hold.showId === showId) && Date.parse(hold.expiresAt) > nowMs());
  }, signedIn);
  // Most fans hold nothing, and a crowd that is only looking must not keep the database busy.
  usePolling(() => holds.data?.length !== 0 && holds.reload(), 10_000);
  return holds;
}
