/** For the person who brought or edits the plan, who may read either language. */
export interface Reason {
  zh: string;
  en: string;
}

/** A plan or an edit that is refused. `place` is a line and column, or a path such as `zones[2].rows[4]`. */
export class PlanError extends Error {
  override readonly name = 'PlanError';
  readonly place: string;
  readonly words: Reason;

  constructor(place: string | Reason, reason: Reason) {
    const { zh, en } = typeof place === 'string' ? { zh: place === 'plan' ? '文件' : `${place} `, en: place } : place;
    super(`${en}: ${reason.en}`);
    this.place = en;
    this.words = { zh: `${zh}${reason.zh}。`, en: this.message };
  }
}
