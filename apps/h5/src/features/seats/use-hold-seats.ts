import { isFree, type FreeSeats } from '@frontrow/seat-map';
import { isRefusal, useAction, type Action, type Load, type Schemas } from '@frontrow/web';
import { ref, watch, type Ref } from 'vue';
import { useRouter } from 'vue-router';
import type { Hold } from '@/features/holds/use-holds';
import { requestHold } from './request-hold';
import type { Selection } from './use-selection';

/** Holds the selection and goes on to the checkout. Seats that others get first move from the selection to `lost`. */
export function useHoldSeats(
  show: Schemas['Show'],
  selection: Selection,
  holds: Load<Hold[]>,
  free: () => FreeSeats,
): { hold: Action<[]>; lost: Ref<number[]> } {
  const router = useRouter();
  const lost = ref<number[]>([]);
  const taken = (): number[] => selection.seats.filter((seat) => !isFree(free(), seat));

  function lose(seats: number[]): void {
    lost.value = [...new Set([...lost.value, ...seats])];
    selection.remove(seats);
  }

  const hold = useAction(async () => {
    lost.value = [];
    try {
      await requestHold(show, { seats: selection.seats, areas: selection.areas });
    } catch (error) {
      if (isRefusal(error, 'SEAT_TAKEN') && error.problem.seats?.length) return lose(error.problem.seats);
      if (isRefusal(error, 'HOLD_OPEN')) return holds.reload();
      throw error;
    }
    await router.push(`/shows/${show.id}/checkout`).finally(selection.clear);
  });

  async function dropTaken(): Promise<void> {
    if (hold.busy || taken().length === 0) return;
    // After a lost reply, or on a second device, whoever took the seats may be this very fan.
    await holds.reload();
    if (hold.busy || holds.error) return;
    if (holds.data?.some(({ seats }) => seats.some((seat) => selection.seats.includes(seat)))) selection.clear();
    else lose(taken());
  }

  watch(free, dropTaken, { immediate: true });
  return { hold, lost };
}
