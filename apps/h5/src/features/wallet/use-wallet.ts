import { usePolling } from '@frontrow/web';
import { useNudges } from '@frontrow/web/live';
import { computed, type ComputedRef } from 'vue';
import { refreshWallet, wallet, type Ticket } from './wallet';

/** The wallet's tickets, by doors time and then seat, kept fresh while there is a signal. */
export function useWallet(everyMs: number): ComputedRef<Ticket[]> {
  void refreshWallet();
  usePolling(refreshWallet, everyMs);
  useNudges(['purchases', 'inbox'], refreshWallet);
  return computed(() =>
    [...(wallet.data ?? [])].sort(
      (a, b) => a.show.doorsAt.localeCompare(b.show.doorsAt) || a.place.seat - b.place.seat,
    ),
  );
}
