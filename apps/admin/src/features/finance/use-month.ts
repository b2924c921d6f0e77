import { computed, type WritableComputedRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { thisMonth } from './format';

/** Kept in the address, so that going back and sharing a link both show the same month. */
export function useMonth(): WritableComputedRef<string> {
  const [route, router] = [useRoute(), useRouter()];
  return computed({
    get: () => /^20\d\d-(0[1-9]|1[0-2])$/.exec(String(route.query.month))?.[0] ?? thisMonth(),
    set: (month) => void router.replace({ query: { month } }),
  });
}
