import type { Layout } from '@frontrow/seat-map';
import { api } from '@frontrow/web';

export async function readLayout(hash: string): Promise<Layout> {
  return (await api.get('/api/layouts/{hash}', { params: { path: { hash } } })) as Layout;
}
