import { changeMatch, createSale, createTeam, createTemplate, createTournament } from '@frontrow/contracts/match';
import { discardShow, importSchedule, listMatches, listShowSetups } from '@frontrow/contracts/match';
import { previewSchedule, publishSale } from '@frontrow/contracts/match';
import { hoursFromNow } from '@frontrow/cli';
import { createDraftShow } from '../support/shows';
import { startTestBox, type TestBox } from '../support/test-box';

const HEADER = '日期,时间,主队,客队,阶段,赛制';
const SEASON = [
  '2099-03-06,17:00,ANT,BEE,第1周,BO3',
  '2099-03-06,19:00,CAT,DOG,第1周,BO3',
  '2099-03-07,17:00,ANT,CAT,第1周,BO3',
  '2099-03-13,17:00,待定,第1周胜者,第2周,BO5',
];

let box: TestBox;
let teamIds: string[];
beforeAll(async () => {
  box = await startTestBox();
  const add = (name) =>
    box.admin.expect(createTeam, { body: { name: { zh: `${name}队`, en: `Team ${name}` }, shortName: name } });
  teamIds = (await Promise.all(['ANT', 'BEE', 'CAT', 'DOG'].map(add))).map(({ id }) => id);
});
afterAll(() => box.stop());

async function newSeason(span = 'day') {
  const { planId, prices } = (await createDraftShow(box)).show;
  const terms = { name: 'Home', planId, prices, span, doorsMinutes: 60, endsMinutes: 180, reentry: true };
  const query = { templateId: (await box.admin.expect(createTemplate, { body: terms })).id };
  const { id } = await box.admin.expect(createTournament, {
    body: { name: { zh: '夏季赛', en: 'Summer' }, game: 'Go' },
  });
  const params = { tournamentId: id };
  const send = (route) => (rows) =>
    box.admin.call(route, { params, query, body: Buffer.from([HEADER, ...rows].join('\n')) });
  return {
    send: (body) => box.admin.call(importSchedule, { params, query, body }),
    preview: send(previewSchedule),
    import: send(importSchedule),
    matches: async () => (await box.admin.expect(listMatches, { params })).items,
    shows: async () => (await box.admin.expect(listShowSetups, { query: { ...params, when: 'upcoming' } })).items,
  };
}

it("drafts a show for each day in the venue's zone, and opens one week in a single step", async () => {
  const season = await newSeason();
  const preview = await season.preview(SEASON);
  expect(await season.matches()).toEqual([]);
  expect(await season.import(SEASON)).toEqual(preview);

  const shows = await season.shows();
  expect(shows.map(({ matches }) => matches.length)).toEqual([2, 1, 1]);
  expect(shows[0]).toMatchObject({
    title: { zh: '第 1 周 · 3月6日', en: 'Week 1 · 6 Mar' },
    doorsAt: '2099-03-06T08:00:00.000Z',
    endsAt: '2099-03-06T14:00:00.000Z',
    reentry: true,
  });
  const week = { name: shows[0].title, showIds: [shows[0].id, shows[1].id], maxPerAccount: 2 };
  const sale = await box.admin.expect(createSale, {
    body: { ...week, opensAt: hoursFromNow(0), closesAt: shows[1].endsAt },
  });
  await box.admin.expect(publishSale, { params: { saleId: sale.id } });
  expect((await season.shows()).map(({ status }) => status)).toEqual(['published', 'published', 'draft']);
});

it('makes nothing twice: not at the same moment, nor after a match has moved or a slot has been filled', async () => {
  const season = await newSeason();
  await Promise.all([season.import(SEASON), season.import(SEASON), season.import(SEASON)]);
  const [first, , , last] = await season.matches();
  const slots = teamIds.slice(0, 2).map((teamId) => ({ teamId }));
  const change = ({ id, stage, bestOf }, startsAt) =>
    box.admin.expect(changeMatch, { params: { matchId: id }, body: { stage, bestOf, startsAt, slots } });
  await change(first, '2099-03-06T17:30:00+08:00');
  await change(last, last.startsAt);

  const report = await season.import([...SEASON, '2099-03-20,17:00,BEE,DOG,第3周,BO3']);
  expect(report.matches.map(({ outcome }) => outcome)).toEqual(['differs', 'known', 'known', 'differs', 'new']);
  expect([(await season.matches()).length, (await season.shows()).length]).toEqual([5, 4]);
});

it('gives a day no second show, but a new one once its draft is discarded', async () => {
  const season = await newSeason();
  await season.import(SEASON.slice(0, 1));
  expect(await season.import(SEASON.slice(0, 2))).toMatchObject({
    shows: [],
    matches: [{ withoutShow: false }, { withoutShow: true }],
  });
  await box.admin.expect(discardShow, { params: { showId: (await season.shows())[0].id } });
  expect((await season.import(SEASON.slice(0, 2))).shows).toMatchObject([{ rows: [2, 3] }]);
  expect(await season.matches()).toHaveLength(2);
});

it('makes a show of each match when the template says so', async () => {
  const { shows } = await (await newSeason('match')).import(SEASON.slice(0, 2));
  expect(shows.map(({ title }) => title.en)).toEqual(['Week 1 · 6 Mar 17:00', 'Week 1 · 6 Mar 19:00']);
});

it('reads merged dates, full names, full-width letters, rest days and a match after midnight', async () => {
  const rows = [
    '2099年3月6日,晚上7点,ａｎｔ,BEE队,Week 1,三局两胜',
    '2099/3/7 0:00,0:30,team cat,DOG,,',
    '2099/3/8,,,,,',
    '2099/3/9,17:00,ANT,DOG,,',
    ',19:00,BEE,CAT,,',
  ];
  const { errors, shows, matches } = await (await newSeason()).preview(rows);
  expect(errors).toEqual([]);
  expect(shows.map((show) => show.rows)).toEqual([
    [2, 3],
    [5, 6],
  ]);
  expect(matches[3]).toMatchObject({ startsAt: '2099-03-09T11:00:00.000Z', stage: { en: 'Week 1' }, bestOf: 3 });
});

it('names every wrong row and imports none of the file', async () => {
  const season = await newSeason();
  const rows = [
    SEASON[0],
    '03/04/2099,17:00,CAT,DOG,,',
    '2099-03-08,,ANT,BEE,,',
    '2099-03-09,17:00,ANTS,,,BO99',
    SEASON[0],
  ];
  const { errors } = await season.preview(rows);
  expect(errors.map(({ row, code }) => `${row} ${code}`).join()).toBe(
    '3 TIME,4 TIME,5 TEAM_UNKNOWN,5 TEAM_MISSING,5 BEST_OF,6 TEAM_TWICE,6 TEAM_TWICE',
  );
  expect(await season.import(rows)).toMatchObject({ code: 'SCHEDULE_HAS_ERRORS' });
  expect((await season.send(Buffer.from('name,phone\nA,1'))).problem).toMatchObject({ subjects: ['HEADER_MISSING'] });
  expect(await season.matches()).toEqual([]);
});
