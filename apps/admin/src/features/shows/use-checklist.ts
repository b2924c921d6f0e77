import { api, useLoad, type Load, type Schemas } from '@frontrow/web';

/** Read again whenever `shows` gives another list. */
export function useChecklist(shows: () => { id: string }[]): Load<Schemas['PublishingChecklist']> {
  return useLoad(async () => {
    const showIds = shows().map(({ id }) => id);
    return showIds.length === 0
      ? { ready: false, shows: [] }
      : api.get('/api/admin/checklist', { params: { query: { showIds } } });
  }, shows);
}
