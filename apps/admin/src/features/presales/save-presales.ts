import { api, type Schemas } from '@frontrow/web';
import type { Sale } from '../sales/sale-tab';

/** Reads the sale again first, so that a page left open does not undo a colleague's change. */
export async function savePresales(
  saleId: string,
  change: (presales: Schemas['Presale'][]) => Schemas['PresaleInput'][],
): Promise<Sale> {
  const params = { path: { saleId } };
  const { id, status, shows, presales, ...terms } = await api.get('/api/admin/sales/{saleId}', { params });
  const body = { ...terms, showIds: shows.map((show) => show.id), presales: change(presales) };
  return api.put('/api/admin/sales/{saleId}', { params, body });
}
