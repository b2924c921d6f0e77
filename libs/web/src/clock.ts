import { measureClockOffsetMs, serverNowMs } from '@frontrow/ticket-code/clock';
import { onScopeDispose, ref, type Ref } from 'vue';
import { api } from './api/api';
import { stored } from './state/stored';

const offsetMs = stored<number>('clock-offset');

/** The server's time, also with no signal and a wrong clock. */
export function nowMs(): number {
  return serverNowMs(offsetMs.value ?? 0);
}

/** Measures the offset again. With no signal, the last one stands. */
export async function syncClock(): Promise<void> {
  const sentAtMs = Date.now();
  const time = await api.get('/api/time', { retry: false, timeoutMs: 8000 }).catch(() => undefined);
  if (!time) return;
  offsetMs.value = measureClockOffsetMs({ serverMs: Date.parse(time.now), sentAtMs, receivedAtMs: Date.now() });
}

/** The server's time, ticking. */
export function useNow(everyMs = 250): Readonly<Ref<number>> {
  const now = ref(nowMs());
  const timer = setInterval(() => (now.value = nowMs()), everyMs);
  onScopeDispose(() => clearInterval(timer));
  return now;
}
