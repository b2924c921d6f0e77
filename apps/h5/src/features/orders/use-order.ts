import { api, useLoad, usePolling, type Load, type Schemas } from '@frontrow/web';
import { useNudges } from '@frontrow/web/live';
import { watch } from 'vue';
import { refreshWallet } from '@/features/wallet/wallet';

export type Order = Schemas['Order'];

const SETTLED_EVERY_MS = 15_000;

/** Follows an order: every `everyMs` while it waits for money or tickets, and slowly after that. */
export function useOrder(orderId: string, everyMs: () => number): Load<Order> {
  const order = useLoad(() => api.get('/api/orders/{orderId}', { params: { path: { orderId } } }));
  usePolling(order.reload, () =>
    ['pending', 'paid'].includes(order.data?.status ?? 'pending') ? everyMs() : SETTLED_EVERY_MS,
  );
  useNudges(['purchases', 'inbox'], order.reload);
  // The fan may not have a signal again before the gate.
  watch(
    () => order.data?.status,
    (status) => status === 'issued' && refreshWallet(),
  );
  return order;
}
