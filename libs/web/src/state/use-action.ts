import { shallowReactive } from 'vue';

export interface Action<Args extends unknown[]> {
  busy: boolean;
  error: unknown;
  /** Does nothing while busy, so a double tap acts once. Never throws. */
  run(...args: Args): Promise<void>;
}

/** The state of a button that does something. */
export function useAction<Args extends unknown[]>(act: (...args: Args) => Promise<unknown>): Action<Args> {
  const action: Action<Args> = shallowReactive({
    busy: false,
    error: undefined,
    async run(...args: Args) {
      if (action.busy) return;
      Object.assign(action, { busy: true, error: undefined });
      await act(...args).catch((error: unknown) => (action.error = error));
      action.busy = false;
    },
  });
  return action;
}
