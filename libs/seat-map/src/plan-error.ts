/** A plan or an edit that is refused. `place` is a line and column, or a path such as `zones[2].rows[4]`. */
export class PlanError extends Error {
  override readonly name = 'PlanError';

  constructor(
    readonly place: string,
    readonly reason: string,
  ) {
    super(`${place}: ${reason}`);
  }
}
