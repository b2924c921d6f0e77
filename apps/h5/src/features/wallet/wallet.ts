import { api, signedIn, stored, whenSignedOut, type Load, type Schemas } from '@frontrow/web';
import { shallowReactive, watch } from 'vue';

export type Ticket = Schemas['Ticket'];
/** From the wallet, or from a friend's link. */
export type ShownTicket = Schemas['SharedTicket'] & Partial<Ticket>;

const saved = stored<Ticket[]>('wallet');
whenSignedOut(() => (saved.value = null));
let latest = 0;

/** The fan's tickets as this device last saw them. They are shown without waiting for the network. */
export const wallet: Load<Ticket[]> = shallowReactive({
  data: undefined,
  error: undefined,
  loading: false,
  reload: refreshWallet,
});
watch(saved, (tickets) => (wallet.data = tickets ?? undefined), { immediate: true, flush: 'sync' });

async function readTickets(after?: string): Promise<Ticket[]> {
  const { items, next } = await api.get('/api/tickets', { params: { query: { after } }, retry: false });
  return next ? [...items, ...(await readTickets(next))] : items;
}

/** Never throws: with no signal, the saved tickets stand. */
export async function refreshWallet(): Promise<void> {
  const turn = ++latest;
  wallet.loading = true;
  try {
    const tickets = await readTickets();
    if (turn === latest && signedIn.value) [saved.value, wallet.error] = [tickets, undefined];
  } catch (error) {
    if (turn === latest) wallet.error = error;
  }
  wallet.loading = false;
}

/**
 * Fetches tickets at sign-in, and the wallet's pages once there is a ticket, while there is still a signal. Only then
 * is the service worker installed, so that a crowd at the opening of a sale does not download the whole site.
 */
export function keepWalletReady(pages: (() => Promise<unknown>)[]): void {
  watch(signedIn, (isIn) => isIn && refreshWallet(), { immediate: true });
  watch(
    () => Boolean(wallet.data?.length),
    (hasTickets) =>
      hasTickets && Promise.allSettled([...pages.map((load) => load()), navigator.serviceWorker?.register('/sw.js')]),
    { immediate: true },
  );
}
