import { createHash } from 'node:crypto';
import type { Words } from '@frontrow/contracts';
import type { MatchInput, NewShow } from '@frontrow/contracts/match';
import type { VenueInput } from '@frontrow/contracts/venue';
import type { Layout } from '@frontrow/seat-map';
import { DateTime } from 'luxon';
import type { Crest } from './sample-art';
import { arenaLayout, studioLayout } from './sample-layouts';

const timeZone = 'Asia/Shanghai';

export const sampleTournament = { name: { zh: '星环联赛', en: 'Orbit League' }, game: 'Rift Tactics' };

export const sampleTeams = {
  NOVA: { name: { zh: '新星', en: 'Nova' }, color: [255, 70, 120], glyph: 'star' },
  TIDE: { name: { zh: '潮汐', en: 'Tide' }, color: [30, 170, 255], glyph: 'waves' },
  PEAK: { name: { zh: '凌峰', en: 'Peak' }, color: [30, 205, 140], glyph: 'peaks' },
  LUNA: { name: { zh: '皓月', en: 'Luna' }, color: [150, 100, 255], glyph: 'moon' },
} satisfies Record<string, Crest & { name: Words }>;

export type SampleTeam = keyof typeof sampleTeams;

export interface SampleShow extends Pick<NewShow, 'title' | 'description' | 'realName'> {
  venue: VenueInput;
  /** Each sample has a plan of its own, by which its shows are found again. */
  planName: string;
  plan: () => Buffer | Layout;
  pricesFen: number[];
  crests: Crest[];
  doors: DateTime;
  hoursLong: number;
  waitingRoom?: boolean;
  matches: (Pick<MatchInput, 'stage' | 'bestOf'> & { hoursAfterDoors: number; sides: (SampleTeam | Words)[] })[];
}

export function studioDay(): SampleShow {
  return {
    title: { zh: '半决赛日', en: 'Semi-final day' },
    description: {
      zh: '一张票，两场半决赛。站席紧邻舞台，VIP 区正对大屏。\n实名入场，一人一票。',
      en: 'One ticket, both semi-finals. Stand at the edge of the stage, or sit facing the big screen.\nEvery ticket names its holder.',
    },
    venue: {
      name: { zh: '星港演播厅', en: 'Starport Studio' },
      address: { zh: '上海市星港路 1 号', en: '1 Starport Road, Shanghai' },
      timeZone,
    },
    planName: '演播厅 Studio',
    plan: studioLayout,
    realName: 'relaxed',
    pricesFen: [48_000, 22_000, 12_000],
    crests: Object.values(sampleTeams),
    doors: DateTime.now().startOf('hour'),
    hoursLong: 12,
    matches: [
      { stage: { zh: '半决赛 1', en: 'Semi-final 1' }, bestOf: 5, hoursAfterDoors: 2, sides: ['NOVA', 'TIDE'] },
      { stage: { zh: '半决赛 2', en: 'Semi-final 2' }, bestOf: 5, hoursAfterDoors: 6, sides: ['PEAK', 'LUNA'] },
    ],
  };
}

export function arenaFinal(): SampleShow {
  const sides = [1, 2].map((number) => ({ zh: `半决赛 ${number} 胜者`, en: `Winner of semi-final ${number}` }));
  return {
    title: { zh: '总决赛', en: 'Grand final' },
    description: {
      zh: '七局四胜，决出年度冠军。对阵确定后，门票会自动更新。\nB1 区和 B7 区是双方的应援区。',
      en: "Best of seven for the year's title. Your ticket updates when the finalists are known.\nSections B1 and B7 are the supporters' zones.",
    },
    venue: {
      name: { zh: '云湾体育馆', en: 'Cloud Bay Arena' },
      address: { zh: '杭州市云湾大道 88 号', en: '88 Cloud Bay Avenue, Hangzhou' },
      timeZone,
    },
    planName: '体育馆 Arena',
    plan: arenaLayout,
    waitingRoom: true,
    pricesFen: [128_000, 68_000, 38_000],
    crests: [{ color: [255, 180, 40], glyph: 'cup' }],
    doors: DateTime.now().setZone(timeZone).plus({ weeks: 3 }).set({ weekday: 6, hour: 16 }).startOf('hour'),
    hoursLong: 7,
    matches: [{ stage: { zh: '总决赛', en: 'Grand final' }, bestOf: 7, hoursAfterDoors: 2, sides }],
  };
}

export function exhibition(planFile: Buffer): SampleShow {
  return {
    title: { zh: '表演赛', en: 'Exhibition match' },
    description: { zh: '本场使用你提供的座位图。', en: 'This show sells from your seating plan.' },
    venue: { name: { zh: '你的场馆', en: 'Your venue' }, address: { zh: '上海市', en: 'Shanghai' }, timeZone },
    planName: `Plan ${createHash('sha256').update(planFile).digest('hex').slice(0, 8)}`,
    plan: () => planFile,
    pricesFen: [88_000, 58_000, 38_000, 28_000, 18_000],
    crests: [sampleTeams.NOVA, sampleTeams.LUNA],
    doors: DateTime.now().startOf('hour'),
    hoursLong: 12,
    matches: [{ stage: { zh: '表演赛', en: 'Exhibition' }, bestOf: 3, hoursAfterDoors: 3, sides: ['NOVA', 'LUNA'] }],
  };
}
