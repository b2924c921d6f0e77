import { hoursFromNow, priceTiers, putOnSale } from '@frontrow/cli';
import { changeMatch, changeShow, changeShowPlan, checkShows, createShow, createTeam } from '@frontrow/contracts/match';
import { deleteTeam, listMatches, pauseSale, previewShowPlan, publishSale } from '@frontrow/contracts/match';
import { publishShows, readShow, readShowSetup, resumeSale, uploadImage } from '@frontrow/contracts/match';
import { readOrder } from '@frontrow/contracts/order';
import { listTickets, readAvailability, setInventoryLayout } from '@frontrow/contracts/ticket';
import { changeVenue, readPlan, savePlan } from '@frontrow/contracts/venue';
import { addStraightBlock, addTier, removeSeats } from '@frontrow/seat-map';
import { ChangePlan } from '@frontrow/match/seating/change-plan';
import { Peers } from '@frontrow/service';
import { buy, Buyer } from '../support/buy';
import { eventually } from '../support/eventually';
import { createDraftShow, createShowOnSale } from '../support/shows';
import { startTestBox, type TestBox } from '../support/test-box';

let box: TestBox;
beforeAll(async () => {
  box = await startTestBox({ installation: { logLevel: 'silent' } });
});
afterAll(() => box.stop());

const of = ({ id }) => ({ params: { showId: id } });
const findingsOf = async ({ id }) =>
  (await box.admin.expect(checkShows, { query: { showIds: [id] } })).shows[0].findings.map(({ code }) => code);

describe('publishing', () => {
  it('hides a draft from fans, says what it lacks, and sells it once that is mended', async () => {
    const { show, saleId } = await createDraftShow(box, { show: { prices: [] } });
    expect(await box.actors.anyone.call(readShow, of(show))).toMatchObject({ code: 'NOT_FOUND' });
    expect(await findingsOf(show)).toEqual(['TIER_UNPRICED', 'TIER_UNPRICED', 'TIER_UNPRICED', 'NO_POSTER']);
    expect(await box.admin.call(publishSale, { params: { saleId } })).toMatchObject({ code: 'NOT_READY' });

    await box.admin.expect(changeShow, { ...of(show), body: { prices: priceTiers(show, [100]) } });
    await putOnSale(box.admin, show);
    expect(await box.actors.anyone.call(readShow, of(show))).toMatchObject({ sale: { id: saleId, paused: false } });
    expect(await box.actors.anyone.call(readAvailability, of(show))).toMatchObject({ free: 150 });
    expect(await box.admin.call(changeShow, { ...of(show), body: { prices: [] } })).toMatchObject({
      code: 'NOT_READY',
    });
  });

  it('publishes all of a selection or none of it', async () => {
    const [ready, empty] = [await createDraftShow(box), await createDraftShow(box, { show: { newMatches: [] } })];
    const answer = await box.admin.call(publishShows, { body: { showIds: [ready.show.id, empty.show.id] } });
    expect(answer.problem.subjects).toEqual(['NO_MATCHES']);
    expect(await box.admin.call(readShowSetup, of(ready.show))).toMatchObject({ status: 'draft' });
  });

  it('leaves no match behind when the sale that came with a new show is refused', async () => {
    const { show, teams } = await createDraftShow(box);
    const { tournamentId, planId, title, doorsAt, endsAt } = show;
    const newMatches = [{ stage: title, startsAt: doorsAt, bestOf: 1, slots: teams.map(({ id }) => ({ teamId: id })) }];
    const sale = { opensAt: hoursFromNow(2), closesAt: hoursFromNow(1), maxPerAccount: 1 };
    const body = { tournamentId, planId, title, doorsAt, endsAt, newMatches, sale };
    expect(await box.admin.call(createShow, { body })).toMatchObject({ code: 'INVALID_INPUT' });
    expect((await box.admin.expect(listMatches, { params: { tournamentId } })).items).toHaveLength(1);
  });

  it('refuses an image that could carry a script or fill a phone, and the deletion of a team that plays', async () => {
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"></svg>');
    expect(await box.admin.call(uploadImage, { body: svg })).toMatchObject({ code: 'NOT_AN_IMAGE' });
    const vast = Buffer.from('GIF89a\xff\xff\xff\xff', 'latin1');
    expect(await box.admin.call(uploadImage, { body: vast })).toMatchObject({ code: 'IMAGE_TOO_LARGE' });
    const { teams } = await createDraftShow(box);
    expect(await box.admin.call(deleteTeam, { params: { teamId: teams[0].id } })).toMatchObject({
      code: 'STILL_IN_USE',
    });
  });
});

describe('a show on sale', () => {
  it('takes no holds while its sale is paused', async () => {
    const { show, saleId } = await createShowOnSale(box);
    const buyer = new Buyer(box, show);
    await buyer.admission();
    await box.admin.expect(pauseSale, { params: { saleId } });
    await eventually(async () =>
      expect(await new Buyer(box, show).tryHold({ seats: [0] })).toMatchObject({ code: 'SALE_PAUSED' }),
    );
    await box.admin.expect(resumeSale, { params: { saleId } });
    await eventually(async () => expect(await buyer.tryHold({ seats: [1] })).toMatchObject({ seats: [1] }));
  });

  it("updates tickets with a filled slot and the venue's new name, but no order with a new price", async () => {
    const undecided = { placeholder: { zh: '待定', en: 'Winner 1' } };
    const match = {
      stage: { zh: '决赛', en: 'Final' },
      startsAt: hoursFromNow(2),
      bestOf: 5,
      slots: [undecided, undecided],
    };
    const { show } = await createShowOnSale(box, { show: { newMatches: [match] } });
    const { buyer, order } = await buy(box, show, [0]);

    const team = await box.admin.expect(createTeam, { body: { name: { zh: '凌峰', en: 'Peak' }, shortName: 'PEAK' } });
    const slots = [{ teamId: team.id }, undecided];
    await box.admin.expect(changeMatch, { params: { matchId: show.matches[0].id }, body: { ...match, slots } });
    await box.admin.expect(changeShow, { ...of(show), body: { prices: priceTiers(show, [1]) } });
    const venue = { name: { zh: '新馆', en: 'New Hall' }, address: show.venueAddress, timeZone: show.timeZone };
    await box.admin.expect(changeVenue, { params: { venueId: show.venueId }, body: venue });

    await eventually(async () => {
      const [ticket] = (await buyer.fan.expect(listTickets)).items;
      expect(ticket.show).toMatchObject({
        venueName: venue.name,
        matches: [{ slots: [{ teamId: team.id }, { teamId: null }] }],
      });
    });
    expect(await buyer.fan.call(readOrder, { params: { orderId: order.id } })).toMatchObject({ totalFen: 58_000 });
  });
});

describe('changing the plan of a show on sale', () => {
  async function edit(show, layout) {
    const params = { planId: show.planId };
    const { version, name } = await box.admin.expect(readPlan, { params });
    const plan = await box.admin.expect(savePlan, { params, body: { version, name, layout } });
    return { planId: plan.id, layoutHash: plan.layoutHash, prices: priceTiers(plan, [900]) };
  }
  const freeSeats = async (show) => (await box.actors.anyone.expect(readAvailability, of(show))).free;

  it('shows the differences first, wants a price for a new tier, and then sells the new seats', async () => {
    const { show, layout } = await createShowOnSale(box);
    const tiered = addTier(removeSeats(layout, [5]), 'Box');
    const block = { name: 'Box', tierId: tiered.tiers[3].id, rows: 1, seatsPerRow: 2, at: { x: 800, y: 100 } };
    const body = await edit(show, addStraightBlock(tiered, block));

    await eventually(async () => expect(await findingsOf(show)).toContain('PLAN_EDITED'));
    const preview = await box.admin.expect(previewShowPlan, { ...of(show), query: { planId: show.planId } });
    expect(preview).toMatchObject({ added: [150, 151], removed: [5], relabelled: [], layoutHash: body.layoutHash });
    const change = (changes) => box.admin.call(changeShowPlan, { ...of(show), body: { ...body, ...changes } });
    expect(await change({ prices: show.prices })).toMatchObject({ code: 'NOT_READY' });
    expect(await change({ layoutHash: show.layoutHash })).toMatchObject({ code: 'PLAN_OUTDATED' });
    expect(await change({})).toMatchObject({ layoutHash: body.layoutHash });

    await eventually(async () => expect(await freeSeats(show)).toBe(151));
    expect((await eventually(() => buy(box, show, [151]))).order.totalFen).toBe(900);
  });

  it('never removes a sold seat or relabels a held one', async () => {
    const { show, layout } = await createShowOnSale(box);
    await buy(box, show, [0]);
    await new Buyer(box, show).hold({ seats: [1] });
    const label = layout.seats.label.with(1, '99');
    const body = await edit(show, removeSeats({ ...layout, seats: { ...layout.seats, label } }, [0, 2]));

    const { problem } = await box.admin.call(changeShowPlan, { ...of(show), body });
    expect(problem).toMatchObject({ code: 'SEATS_IN_USE', seats: [0, 1] });
    expect(await box.admin.call(readShowSetup, of(show))).toMatchObject({
      layoutHash: show.layoutHash,
      prices: show.prices,
    });
    await eventually(async () => expect(await freeSeats(show)).toBe(148));
  });

  it('finishes a change whose reply from ticket was lost, and takes no other meanwhile', async () => {
    const { show, layout } = await createShowOnSale(box);
    const body = await edit(show, removeSeats(layout, [7]));
    const peers = box.service('match').get(Peers);
    const call = peers.call.bind(peers);
    const losing = jest.spyOn(peers, 'call').mockImplementation(async (route, input) => {
      const answer = await call(route, input);
      if (route === setInventoryLayout) throw new Error('The reply was lost.');
      return answer;
    });
    expect((await box.admin.call(changeShowPlan, { ...of(show), body })).problem.status).toBeGreaterThanOrEqual(500);
    losing.mockRestore();
    expect(await box.admin.call(changeShowPlan, { ...of(show), body })).toMatchObject({ code: 'PLAN_CHANGING' });

    await box.database('match').run('UPDATE plan_changes SET begunAt = ?', [new Date(0)]);
    await box.service('match').get(ChangePlan).finishAbandoned();
    expect(await box.admin.call(readShowSetup, of(show))).toMatchObject({ layoutHash: body.layoutHash });
  });
});
