import { parse, Refusal } from '@frontrow/contracts';
import { DayChoice, reconcileDay, type PassOutcome, type StatementDay } from '@frontrow/contracts/payment';
import { addDays, dayOf } from '@frontrow/payment/beijing-days';
import { NightlyPass } from '@frontrow/payment/nightly-pass/nightly-pass';
import { Peers } from '@frontrow/service';
import { visitBox } from '../box/visit-box';
import type { ReconcileOptions } from '../commands/reconcile';

const DEADLINE_MS = 3_600_000;

export async function runReconcile({ data, json, date, statementsOnly }: ReconcileOptions): Promise<void> {
  const body = parse(DayChoice, { day: date ?? addDays(dayOf(new Date()), -1) });
  if (body instanceof Refusal) throw new Error(`--date takes a day such as 2027-03-01, not "${date}".`);

  const { statements, services } = await visitBox(data, async ({ box, stopped, signal }) => {
    const payment = box.service('payment');
    const answer = await payment.get(Peers).call(reconcileDay, { body, deadlineMs: DEADLINE_MS });
    if (answer instanceof Refusal) throw new Error(answer.problem.title);
    if (answer.channels.length === 0) throw new Error('No payment channel is configured, so there is no statement.');
    const outcome = statementsOnly ? undefined : await payment.get(NightlyPass).run({ stopped, signal });
    return { statements: answer.days, services: outcome };
  });

  const lines = [...statements.map(describeStatement), ...(statementsOnly ? [] : [describePass(services)])];
  console.log(json ? JSON.stringify({ day: body.day, statements, services }) : lines.join('\n'));
  const unread = statements.filter(({ problem }) => problem).map(({ channel }) => channel);
  if (unread.length > 0) throw new Error(`Not reconciled: ${unread.join(', ')}.`);
  const open = statements.reduce((sum, { openDifferences }) => sum + openDifferences, services?.remaining ?? 0);
  if (open > 0) throw new Error(`Differences to look at in the console: ${open}.`);
}

function describeStatement({ channel, day, totals, problem, openDifferences }: StatementDay): string {
  if (problem || !totals) return `${channel} ${day}: ${problem === 'NOT_READY' ? 'no statement yet' : problem}`;
  const yuan = (fen: number): string => `¥${(fen / 100).toFixed(2)}`;
  const figures = [
    `payments ${totals.paymentCount} (${yuan(totals.paymentFen)})`,
    `refunds ${totals.refundCount} (${yuan(totals.refundFen)})`,
    `fees ${yuan(totals.feeFen)}`,
    `other businesses' rows ${totals.otherCount}`,
    `open differences ${openDifferences}`,
  ];
  return `${channel} ${day}: ${figures.join(', ')}`;
}

function describePass(outcome?: PassOutcome): string {
  if (!outcome) return 'services: a pass is already under way';
  return `services: orders ${outcome.ordersChecked}, repaired ${outcome.repaired}, remaining ${outcome.remaining}`;
}
