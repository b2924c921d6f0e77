import { api, type Schemas } from '@frontrow/web';

export function readShow(showId: string): Promise<Schemas['Show']> {
  return api.get('/api/shows/{showId}', { params: { path: { showId } } });
}
