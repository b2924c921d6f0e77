import { hoursFromNow, seedSampleTournament } from '@frontrow/cli';
import { changeShow, listShows, listShowSetups, listTeams, listTournaments } from '@frontrow/contracts/match';
import { listPlans, listVenues } from '@frontrow/contracts/venue';
import { Client } from '@frontrow/service';
import { Queue } from '../queue/queue-steps';
import { buy } from '../support/buy';
import { startTestBox, type TestBox } from '../support/test-box';
import { pretixFile } from '../venue/pretix-file';

let box: TestBox;
beforeAll(async () => {
  box = await startTestBox();
});
afterAll(() => box.stop());

const count = () =>
  Promise.all(
    [listTournaments, listTeams, listVenues, listPlans, listShowSetups].map(
      async (route) => (await box.admin.expect(route)).items.length,
    ),
  );

/** Dies as soon as one write has been made. */
class DoomedClient extends Client {
  async call(route, input) {
    const answer = await super.call(route, input);
    if (route.idempotent) throw new Error('killed');
    return answer;
  }
}

it('seeds one sample, however often it is killed on the way or run again', async () => {
  const doomed = new DoomedClient(box.url, box.admin.token);
  let kills = 0;
  while (
    await seedSampleTournament(doomed).then(
      () => false,
      (error) => error.message === 'killed',
    )
  )
    kills++;
  const [studio, final] = await seedSampleTournament(box.admin);

  expect(kills).toBe(11);
  expect(await count()).toEqual([1, 4, 2, 2, 2]);
  expect(Date.parse(studio.doorsAt)).toBeLessThanOrEqual(Date.now());
  expect(studio.matches).toHaveLength(2);
  expect(final.matches[0].slots.map(({ teamId }) => teamId)).toEqual([null, null]);
  expect([studio.sale.waitingRoom, final.sale.waitingRoom]).toEqual([false, true]);
  const [fan, queue] = [box.actors.fan(), new Queue(box, final.saleId)];
  await queue.join(fan);
  await queue.until({ called: 1 });
  expect((await buy(box, final, [0], fan)).tickets).toHaveLength(1);
});

it('has something on sale again once its shows are over', async () => {
  const [studio, final] = await seedSampleTournament(box.admin);
  const body = { doorsAt: hoursFromNow(-500), endsAt: hoursFromNow(-490) };
  await box.admin.expect(changeShow, { params: { showId: studio.id }, body });

  const [successor] = await seedSampleTournament(box.admin);
  const { items } = await box.actors.anyone.expect(listShows);
  expect(items.map(({ id }) => id)).toEqual([successor.id, final.id]);
  expect(await count()).toEqual([1, 4, 2, 2, 3]);
});

it('sells from a plan that it is given, once', async () => {
  const planFile = pretixFile([
    [1, 2],
    [1, 2, 3],
  ]);
  const [, , own] = await seedSampleTournament(box.admin, { planFile });
  expect((await seedSampleTournament(box.admin, { planFile }))[2].id).toBe(own.id);
  expect((await buy(box, own, [0, 1])).order.totalFen).toBe(2 * 88_000);
});
