import { Refusal } from '@frontrow/contracts';
import * as routes from '@frontrow/contracts/venue';
import { emptyLayout, removeSeats, SeatFlag, setFlag, type Layout } from '@frontrow/seat-map';
import { startTestBox, type TestBox } from '../support/test-box';
import { pretixFile } from './pretix-file';

const hall = { name: { zh: '体育馆', en: 'Hall' }, address: { zh: '上海', en: 'Shanghai' }, timeZone: 'Asia/Shanghai' };
const file = pretixFile([
  [1, 2, 3],
  [1, 2],
]);
let box: TestBox;
let venueId: string;

beforeAll(async () => {
  box = await startTestBox();
  venueId = (await box.admin.expect(routes.createVenue, { body: hall })).id;
});
afterAll(() => box.stop());

const imported = (key?: string) => box.admin.expect(routes.importPlan, { params: { venueId }, body: file, key });
const layoutOf = async ({ layoutHash: hash }: routes.Plan): Promise<Layout> =>
  JSON.parse(String(await box.actors.anyone.expect(routes.readLayout, { params: { hash } })));
const save = ({ id, name, version }: routes.Plan, layout: Layout) =>
  box.admin.call(routes.savePlan, { params: { planId: id }, body: { name, version, layout } });
const eventsAbout = async (key: string) =>
  (await box.database('venue').rows<{ message: { key: string } }>('SELECT message FROM outbox'))
    .map(({ message }) => message)
    .filter((message) => message.key === key);

describe('venues', () => {
  it.each(['CST', '+08:00', 'Asia/Beijing'])('refuses %s as a time zone', async (timeZone) => {
    const answer = await box.admin.call(routes.createVenue, { body: { ...hall, timeZone } });
    expect(answer).toMatchObject({ code: 'UNKNOWN_TIME_ZONE' });
  });

  it('announces a change, with a higher version', async () => {
    const { id } = await box.admin.expect(routes.createVenue, { body: hall });
    const body = { ...hall, timeZone: 'Asia/Urumqi' };
    const changed = await box.admin.expect(routes.changeVenue, { params: { venueId: id }, body });
    expect(changed).toEqual({ ...body, id, version: 2 });
    expect(await eventsAbout(id)).toMatchObject([{ type: 'venue.changed', payload: changed }]);
  });
});

describe('plans', () => {
  it('imports a file once, and tells other apps its venue and tiers', async () => {
    const plan = await imported('first');
    expect(await imported('first')).toEqual(plan);
    const service = box.actors.service(box.service('venue').url);
    expect(await service.expect(routes.lookUpPlan, { params: { planId: plan.id } })).toMatchObject({
      name: 'Studio',
      seats: 5,
      venue: hall,
      tiers: [
        { name: 'VIP', color: '#d4a017', seats: 3 },
        { name: 'Standard', seats: 2 },
      ],
    });
  });

  it("pages through one venue's plans, newest first", async () => {
    const params = { venueId: (await box.admin.expect(routes.createVenue, { body: hall })).id };
    for (const name of ['A', 'B', 'C'])
      await box.admin.expect(routes.importPlan, { params, query: { name }, body: file });
    const first = await box.admin.expect(routes.listPlans, { query: { ...params, limit: 2 } });
    const second = await box.admin.expect(routes.listPlans, { query: { ...params, after: first.next ?? '' } });
    expect([...first.items, ...second.items].map(({ name }) => name)).toEqual(['C', 'B', 'A']);
  });

  it('serves a layout for caches to keep, and nothing for an unknown hash', async () => {
    const response = await fetch(`${box.url}/api/layouts/${(await imported()).layoutHash}`);
    expect(response.headers.get('cache-control')).toContain('immutable');
    expect(await response.json()).toMatchObject({ sections: [{ name: '内场' }] });
    expect((await fetch(`${box.url}/api/layouts/${'0'.repeat(32)}`)).status).toBe(404);
  });

  it.each([
    ['a bad value', Buffer.from(String(file).replace('"x": 50', '"x": "far"')), 'zones[0].rows[0].seats[1].position.x'],
    ['bad JSON', Buffer.from('{\n  "zones": [,]\n}'), 'line 2'],
    ['another encoding', Buffer.from(`\uFEFF${file}`, 'utf16le'), 'UTF-8'],
  ])('refuses %s with the place of the fault', async (_, body, place) => {
    const answer = await box.admin.call(routes.importPlan, { params: { venueId }, body });
    expect(answer).toMatchObject({ problem: { code: 'PLAN_BROKEN', detail: expect.stringContaining(place) } });
  });

  it('refuses a plan without seats', async () => {
    const body = { name: 'Empty', layout: emptyLayout('') };
    expect(await box.admin.call(routes.createPlan, { params: { venueId }, body })).toMatchObject({
      code: 'PLAN_BROKEN',
    });
  });

  it('previews a new file, then keeps the indexes and marks of the seats that stay', async () => {
    const first = await imported();
    const marked = (await save(first, setFlag(await layoutOf(first), [4], SeatFlag.wheelchair, true))) as routes.Plan;
    const body = pretixFile([
      [2, 3, 4],
      [1, 2],
    ]);
    const preview = await box.admin.expect(routes.previewPlan, { query: { planId: first.id }, body });
    expect(preview.differences).toEqual({ added: [5], removed: [0], relabelled: [], retiered: [] });
    expect(preview.notes).toMatchObject([{ code: 'COLOR_REPLACED', count: 1 }]);

    const params = { planId: first.id };
    const layout = await layoutOf(
      await box.admin.expect(routes.reimportPlan, { params, query: { version: marked.version }, body }),
    );
    expect(layout).toEqual(preview.layout);
    expect(layout.seats.label).toEqual(['1', '2', '3', '1', '2', '4']);
    expect(layout.seats.flags).toEqual([SeatFlag.removed, 0, 0, 0, SeatFlag.wheelchair, 0]);
    expect((await layoutOf(first)).seats.flags).toEqual([0, 0, 0, 0, 0]);
  });

  it('lets one of several simultaneous edits win, and announces only that one', async () => {
    const plan = await imported();
    const layout = await layoutOf(plan);
    const answers = await Promise.all([0, 1, 2, 3, 4].map((seat) => save(plan, removeSeats(layout, [seat]))));
    const saved = answers.filter((answer) => !(answer instanceof Refusal));
    expect(saved).toMatchObject([{ version: 2, seats: 4 }]);
    expect(answers.filter((answer) => answer instanceof Refusal && answer.code === 'PLAN_OUTDATED')).toHaveLength(4);
    expect(await eventsAbout(plan.id)).toMatchObject([{ type: 'plan.changed', payload: saved[0] }]);
  });

  it('answers a repeated save as it did the first', async () => {
    const plan = await imported();
    const edited = removeSeats(await layoutOf(plan), [0]);
    expect(await save(plan, edited)).toEqual(await save(plan, edited));
  });

  it('refuses an edit that drops indexes', async () => {
    const smaller = await box.admin.expect(routes.previewPlan, { body: pretixFile([[1]]) });
    expect(await save(await imported(), smaller.layout as Layout)).toMatchObject({ code: 'PLAN_BROKEN' });
  });

  it('renames a tier without changing the id that prices use', async () => {
    const { id: planId, version, tiers } = await imported();
    const tierId = tiers[0]?.id ?? '';
    const body = { version, name: '贵宾', color: '#aa0000' };
    const plan = await box.admin.expect(routes.changePlanTier, { params: { planId, tierId }, body });
    expect(plan.tiers[0]).toEqual({ id: tierId, name: '贵宾', color: '#aa0000', seats: 3 });
  });
});
