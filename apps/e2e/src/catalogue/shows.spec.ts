import { readShow } from '@frontrow/contracts/match';
import { readAvailability } from '@frontrow/contracts/ticket';
import { createShowOnSale } from '../support/shows';
import { startTestBox, type TestBox } from '../support/test-box';

let box: TestBox;
beforeAll(async () => {
  box = await startTestBox();
});
afterAll(() => box.stop());

it('puts a show on sale through the admin API', async () => {
  const { show, saleId } = await createShowOnSale(box);
  const params = { showId: show.id };
  expect(await box.actors.anyone.call(readShow, { params })).toMatchObject({ sale: { id: saleId, paused: false } });
  expect(await box.actors.anyone.call(readAvailability, { params })).toMatchObject({ free: 150 });
});
