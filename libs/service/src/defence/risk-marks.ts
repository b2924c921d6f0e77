import { MOST_MARKS, reportMarks, type Mark, type MarkReason } from '@frontrow/contracts/user';
import { Injectable } from '@nestjs/common';
import { Job } from '../jobs';
import { Peers } from '../peers';
import { Policy } from '../policy';
import type { Visitor } from './visitor';

/** Tells `user` of marks in the background. One that is dropped comes again with its subject's next request. */
@Injectable()
export class RiskMarks {
  private readonly unsent = new Map<string, Mark>();

  constructor(
    private readonly peers: Peers,
    private readonly policy: Policy,
  ) {}

  add(subjectKind: 'account' | 'device' | 'address', visitor: Visitor, reason: MarkReason): void {
    const { [subjectKind]: subject, device, address } = visitor;
    if (!subject || this.unsent.size >= MOST_MARKS) return;
    if (this.policy.restrictions.on(subjectKind, subject).some((known) => known.reason === reason)) return;
    // Whoever passed an address's limit may be any of its honest users.
    const seen = subjectKind === 'address' ? {} : { device, address };
    this.unsent.set(`${subjectKind}:${subject}:${reason}`, { subjectKind, subject, reason, ...seen });
  }

  @Job({ everyMs: 500, onEveryInstance: true })
  async send(): Promise<void> {
    const marks = [...this.unsent.values()];
    this.unsent.clear();
    if (marks.length > 0) await this.peers.expect(reportMarks, { body: { marks } });
  }
}
