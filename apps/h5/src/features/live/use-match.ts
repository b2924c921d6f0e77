import type { Aside, Listener } from '@frontrow/live-client';
import type { Board } from '@frontrow/score';
import { api, useLoad, usePolling, type Load, type Schemas } from '@frontrow/web';
import { useLive, useTimeline, type Timeline } from '@frontrow/web/live';
import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';

type Line = Schemas['CommentaryLine'];

export interface LiveMatch {
  coverage: Load<Schemas['Coverage']>;
  timeline: Timeline;
  /** Once the timeline has arrived it alone gives the score, so that a cached read can never put it back. */
  board: ComputedRef<Board | undefined>;
  commentary: ComputedRef<Line[]>;
  cheers: Ref<number[]>;
}

export function useMatch(matchId: string): LiveMatch {
  const coverage = useLoad(() => api.get('/api/matches/{matchId}', { params: { path: { matchId } } }));
  const timeline = useTimeline(matchId);
  const pushed = shallowRef<Line[]>([]);
  const withdrawn = ref(new Set<string>());
  const cheers = ref([0, 0]);

  function raiseCheers(totals: number[] = []): void {
    cheers.value = cheers.value.map((count, slot) => Math.max(count, totals[slot] ?? 0));
  }

  function onAside(aside: Aside): void {
    if (aside.kind === 'commentary') pushed.value = [aside, ...pushed.value];
    if (aside.kind === 'withdrawn') withdrawn.value.add(aside.id);
    if (aside.kind === 'cheers') raiseCheers(aside.cheers);
  }

  function onMissed(): void {
    pushed.value = [];
    void coverage.reload();
  }

  const listener: Listener = { match: matchId, onAside, onMissed };
  useLive(() => listener);
  usePolling(coverage.reload, 30_000);
  watch(() => coverage.data?.cheers, raiseCheers);

  const board = computed(() => timeline.events?.at(-1) ?? (coverage.data?.board as Board | undefined));
  const commentary = computed(() => {
    const lines = new Map([...pushed.value, ...(coverage.data?.commentary ?? [])].map((line) => [line.id, line]));
    return [...lines.values()].filter(({ id }) => !withdrawn.value.has(id)).sort((a, b) => (a.id < b.id ? 1 : -1));
  });
  return { coverage, timeline, board, commentary, cheers };
}
