import { api, useLoad, usePolling, type Load } from '@frontrow/web';

/** A letter for each seat, kept fresh. As a string, it redraws nothing while it stays the same. */
export function useSeatStates(showId: () => string): Load<string> {
  const load = useLoad(
    async () =>
      (await api.get('/api/admin/shows/{showId}/seat-states', { params: { path: { showId: showId() } } })).states,
    showId,
  );
  usePolling(load.reload, 3000);
  return load;
}
