import { placeOf } from '@frontrow/shuffle';
import { api, nowMs, useAction, useLoad, usePolling, type Action, type Load, type Schemas } from '@frontrow/web';
import { computed, type ComputedRef } from 'vue';
import type { Phase } from './entrance';

const POLL_NEAR_MS = 2000;
const POLL_FAR_MS = 10_000;

export type Progress = Schemas['PhaseProgress'] & Pick<Schemas['QueueProgress'], 'seats' | 'paused'>;

interface Queue {
  progress: Load<Progress | undefined>;
  /** Null for a fan who has not joined. */
  own: Load<Schemas['QueuePlace'] | null>;
  /** Known from the opening. */
  place: ComputedRef<number | undefined>;
  join: Action<[]>;
}

/** The server is asked about this fan once. From then on their place follows from what everyone polls. */
export function useQueue(saleId: string, phase: () => Phase): Queue {
  const params = { path: { saleId } };
  const isOfPhase = ({ phaseId }: { phaseId: string }): boolean => phaseId === phase().id;
  const progress = useLoad(async () => {
    const { phases, ...sale } = await api.get('/api/sales/{saleId}/queue', { params });
    const room = phases.find(isOfPhase);
    return room && { ...room, ...sale };
  });
  const own = useLoad(
    async () => (await api.get('/api/sales/{saleId}/places', { params })).items.find(isOfPhase) ?? null,
  );
  const join = useAction(async () => {
    own.data = await api.post('/api/sales/{saleId}/places', { params, body: { phaseId: phase().id } });
  });

  const place = computed(() => {
    const { seed, shuffled } = progress.data ?? {};
    return own.data && seed ? placeOf(own.data.arrival, { seed, shuffled: shuffled ?? 0 }) : undefined;
  });

  function isNear(): boolean {
    if (!place.value || !progress.data) return Date.parse(phase().opensAt) - nowMs() < POLL_FAR_MS;
    return place.value - progress.data.called <= Math.max(100, progress.data.perMinute);
  }

  usePolling(progress.reload, () => (isNear() ? POLL_NEAR_MS : POLL_FAR_MS));
  return { progress, own, place, join };
}
