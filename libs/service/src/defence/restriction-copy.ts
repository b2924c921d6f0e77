import type { RestrictionChange, RestrictionChanges, SubjectKind } from '@frontrow/contracts/user';

export type InForce = Pick<RestrictionChange, 'id' | 'kind' | 'reason'> & { untilMs: number };

const FORGET_EVERY_MS = 60_000;

/** This instance's copy of the marks, coolings-off and blocks that are in force. */
export class RestrictionCopy {
  version = 0;
  private readonly bySubject = new Map<string, InForce[]>();
  private forgetAt = 0;

  on(subjectKind: SubjectKind, subject: string | undefined): InForce[] {
    const known = subject && this.bySubject.get(`${subjectKind}:${subject}`);
    return known ? known.filter(({ untilMs }) => untilMs > Date.now()) : [];
  }

  apply({ items, version }: RestrictionChanges): void {
    for (const { id, kind, reason, until, lifted, subjectKind, subject, version: changedIn } of items) {
      if (changedIn <= this.version) continue;
      const others = this.on(subjectKind, subject).filter((other) => other.id !== id);
      const changed = lifted ? [] : [{ id, kind, reason, untilMs: Date.parse(until) }];
      this.bySubject.set(`${subjectKind}:${subject}`, [...others, ...changed]);
    }
    this.version = Math.max(this.version, version);
    if (Date.now() > this.forgetAt) this.forgetEnded(Date.now());
  }

  private forgetEnded(now: number): void {
    this.forgetAt = now + FORGET_EVERY_MS;
    for (const [key, known] of this.bySubject) {
      if (known.every(({ untilMs }) => untilMs <= now)) this.bySubject.delete(key);
    }
  }
}
