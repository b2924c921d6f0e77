import { api, say, type Words } from '@frontrow/web';
import { wholeList } from '@/shared';

/** Entries keep ids alone, so the things that have names are looked up. One that is gone keeps its id. */
export async function readSubjectNames(): Promise<(id: string) => string | undefined> {
  const params = { query: wholeList };
  const [shows, coupons, ...named] = await Promise.all([
    api.get('/api/admin/shows', { params }),
    api.get('/api/admin/coupons', { params }),
    api.get('/api/admin/sales', { params }),
    api.get('/api/admin/tournaments', { params }),
    api.get('/api/admin/teams', { params }),
    api.get('/api/admin/venues', { params }),
    api.get('/api/admin/plans', { params }),
    api.get('/api/admin/show-templates', { params }),
  ]);
  const names = new Map<string, Words | string>();
  for (const { id, title } of shows.items) names.set(id, title);
  for (const { id, code } of coupons.items) names.set(id, code);
  for (const { items } of named) for (const { id, name } of items) names.set(id, name);
  return (id) => {
    const name = names.get(id);
    return typeof name === 'object' ? say(name) : name;
  };
}
