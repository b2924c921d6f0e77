import { deepStrictEqual } from 'node:assert';
import { listDispatches, type Dispatch } from '@frontrow/contracts/notify';
import { SendDispatches } from '@frontrow/notify/dispatches/send-dispatches';
import { eventually } from '../support/eventually';
import type { TestBox } from '../support/test-box';

/** Without sign-in codes. */
export async function texts(box: TestBox, phone: string): ReturnType<TestBox['sandbox']['sms']> {
  return (await box.sandbox.sms(phone)).filter(({ params }) => !params.code);
}

/** Waits until the fan has one dispatch, with these values. It skips the waits between tries. */
export function untilDispatch(box: TestBox, fan: { id: string }, expected: Partial<Dispatch>): Promise<void> {
  return eventually(async () => {
    const sql = 'UPDATE dispatch SET dueAt = NOW() WHERE accountId = ? AND dueAt < NOW() + INTERVAL 1 MINUTE';
    await box.database('notify').run(sql, [fan.id]);
    const sender = box.service('notify').get(SendDispatches);
    await sender.sendWave();
    await sender.followReceipts();
    const { items } = await box.admin.expect(listDispatches, { query: { accountId: fan.id } });
    deepStrictEqual(
      items.map((item) => ({ ...item })),
      [{ ...items[0], ...expected }],
    );
  });
}
