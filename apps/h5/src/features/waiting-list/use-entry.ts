import { api, signedIn, useLoad, type Load, type Schemas } from '@frontrow/web';

/** The fan's latest entry on a show's waiting list. */
export function useEntry(showId: string): Load<Schemas['WaitingStanding']> {
  const params = { path: { showId } };
  return useLoad(
    async () => (signedIn.value ? api.get('/api/shows/{showId}/waiting-list', { params }) : { entry: null }),
    signedIn,
  );
}
