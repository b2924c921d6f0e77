import type { Box } from '@frontrow/cli';
import { audit, type AuditOptions, type Finding } from '@frontrow/promises';
import { Peers } from '@frontrow/service';

/** The broken promises, once work in flight has had time to end: `expect(await auditBox(box)).toEqual([])`. */
export async function auditBox(box: Box, options: AuditOptions = {}): Promise<Finding[]> {
  return (await audit(box.service('user').get(Peers), { patienceMs: 20_000, ...options })).findings;
}
