import { api, type Schemas } from '@frontrow/web';
import { shallowRef } from 'vue';

export const alerts = shallowRef<Schemas['FinanceAlerts']>();
export const hasQuarantinedSeats = shallowRef(false);

/** A part that cannot be read keeps its last value until the next poll. */
export async function refreshAlerts(): Promise<void> {
  await Promise.allSettled([
    api.get('/api/admin/finance-alerts', { retry: false }).then((read) => (alerts.value = read)),
    api
      .get('/api/admin/quarantined-seats', { params: { query: { limit: 1 } }, retry: false })
      .then(({ items }) => (hasQuarantinedSeats.value = items.length > 0)),
  ]);
}
