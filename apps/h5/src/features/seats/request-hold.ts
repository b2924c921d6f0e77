import { api, type Schemas } from '@frontrow/web';
import { withPass } from './admission';

export function requestHold(show: Schemas['Show'], body: Schemas['HoldRequest']): Promise<Schemas['Hold']> {
  return withPass(show.sale?.id ?? '', (pass) =>
    api.post('/api/shows/{showId}/holds', {
      params: { path: { showId: show.id }, header: { 'admission-pass': pass } },
      body,
    }),
  );
}
