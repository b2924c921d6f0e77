import { stored, type Schemas } from '@frontrow/web';
import { computed, type WritableComputedRef } from 'vue';

export type Job = Schemas['ExportJob'];

const jobs = stored<Record<string, Job | undefined>>('exports');

/** The export last started under a name. It is kept on the device, so that leaving the page does not lose it. */
export function useExportJob(name: () => string): WritableComputedRef<Job | undefined> {
  return computed({
    get: () => jobs.value?.[name()],
    set: (job) => (jobs.value = { ...jobs.value, [name()]: job }),
  });
}
