import { api, stored, type Schemas } from '@frontrow/web';

/** Who runs the site, as last heard. */
export const site = stored<Schemas['Site']>('site');

export async function refreshSite(): Promise<void> {
  site.value = await api.get('/api/site').catch(() => site.value);
}
