import { audit, describeFinding, MOST_FINDINGS, type AuditReport } from '@frontrow/promises';
import { Peers } from '@frontrow/service';
import { visitBox } from '../box/visit-box';
import type { DataOption, JsonOption } from '../commands/options';

export async function runAudit({ data, json }: DataOption & JsonOption): Promise<void> {
  const report = await visitBox(data, ({ box, stopped, signal }) =>
    audit(box.service('user').get(Peers), { stopped, signal }),
  );
  console.log(json ? JSON.stringify(report) : describe(report));
  const broken = Object.entries(report.promises).flatMap(([name, count]) => (count > 0 ? name : []));
  if (broken.length > 0) throw new Error(`Broken promises: ${broken.join(', ')}`);
}

function describe({ promises, findings, checked, complete, unfinished }: AuditReport): string {
  const lines = [
    ...findings.map(describeFinding),
    ...Object.entries(promises).map(([name, count]) => name.padEnd(16) + (count > 0 ? `BROKEN (${count})` : 'kept')),
    `Checked shows: ${checked.shows}, live holds: ${checked.holds}, orders: ${checked.orders}.`,
  ];
  if (!complete) lines.push(`Stopped at ${MOST_FINDINGS} findings. There may be more, under any promise.`);
  if (unfinished > 0) lines.push(`Steps that wait for the next start, such as ending a hold: ${unfinished}.`);
  return lines.join('\n');
}
