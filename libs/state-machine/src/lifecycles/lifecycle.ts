export interface Lifecycle<State extends string = string, Action extends string = string> {
  /** The table whose `status` column follows this lifecycle. */
  table: string;
  /** A row is inserted in the first of these. */
  states: readonly [State, ...State[]];
  actions: Record<Action, { from: readonly NoInfer<State>[]; to: NoInfer<State> }>;
}

export type StateOf<L extends Lifecycle> = L['states'][number];

export function lifecycle<const State extends string, Action extends string>(
  table: Lifecycle<State, Action>,
): Lifecycle<State, Action> {
  return table;
}

export function allows<State extends string, Action extends string>(
  { actions }: Lifecycle<State, Action>,
  action: NoInfer<Action>,
  state: NoInfer<State>,
): boolean {
  return actions[action].from.includes(state);
}
