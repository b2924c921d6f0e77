import { api, useLoad, type Load, type Schemas } from '@frontrow/web';
import type { Show } from '../shows/show-tab';
import { t } from './messages';

export type Allotment = Schemas['Allotment'];

export function useAllotments(show: () => Show): Load<Allotment[]> {
  return useLoad(
    async () =>
      (await api.get('/api/admin/shows/{showId}/allotments', { params: { path: { showId: show().id } } })).items,
    () => show().id,
  );
}

export function allotmentName(name: string): string {
  return name || t('withheld');
}
