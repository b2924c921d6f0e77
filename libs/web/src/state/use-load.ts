import { shallowReactive, watch, type WatchSource } from 'vue';

export interface Load<Data> {
  data: Data | undefined;
  error: unknown;
  loading: boolean;
  /** Keeps showing the old data meanwhile. Never throws. */
  reload(): Promise<void>;
}

/** Reads now, and afresh whenever `source` changes. An answer that a newer request has overtaken is dropped. */
export function useLoad<Data>(read: () => Promise<Data>, source: WatchSource = () => null): Load<Data> {
  let latest = 0;
  const load: Load<Data> = shallowReactive({ data: undefined, error: undefined, loading: true, reload });

  async function reload(): Promise<void> {
    const turn = ++latest;
    load.loading = true;
    const outcome = await read().then(
      (data) => ({ data, error: undefined }),
      (error: unknown) => ({ error }),
    );
    if (turn === latest) Object.assign(load, outcome, { loading: false });
  }

  function restart(): void {
    Object.assign(load, { data: undefined, error: undefined });
    void reload();
  }

  watch(source, restart, { immediate: true });
  return load;
}
