import type { MatchEvent, PlayStatus } from '@frontrow/score';
import type { Schemas } from '../api/api-error';
import { say } from '../language/language';
import { defineMessages } from '../language/messages';

export const statusName: (status: PlayStatus) => string = defineMessages({
  scheduled: { zh: '未开始', en: 'Not started' },
  live: { zh: '进行中', en: 'Live' },
  break: { zh: '休息中', en: 'Break' },
  interrupted: { zh: '比赛中断', en: 'Interrupted' },
  postponed: { zh: '已延期', en: 'Postponed' },
  finished: { zh: '已结束', en: 'Finished' },
  cancelled: { zh: '已取消', en: 'Cancelled' },
});

const t = defineMessages({
  scheduled: { zh: '比赛重新排期', en: 'The match is back on the schedule' },
  started: { zh: '比赛开始', en: 'The match begins' },
  live: { zh: '比赛继续', en: 'Play is under way' },
  break: { zh: '进入休息', en: 'The teams take a break' },
  interrupted: { zh: '比赛中断', en: 'Play is interrupted' },
  postponed: { zh: '比赛延期', en: 'The match is postponed' },
  finished: { zh: '比赛结束', en: 'The match is over' },
  cancelled: { zh: '比赛取消', en: 'The match is cancelled' },
  point: { zh: '{team} 得分', en: '{team} score' },
  bothScore: { zh: '比分更新', en: 'The score moves on' },
  'game-started': { zh: '第 {game} 局开始', en: 'Game {game} begins' },
  'game-won': { zh: '{team} 赢下第 {game} 局', en: '{team} win game {game}' },
  correction: { zh: '比分更正：第 {game} 局，大比分 {series}', en: 'Correction: game {game}, series {series}' },
});

export function describeEvent({ seq, kind, status, team, game, series }: MatchEvent, slots: Schemas['Slot'][]): string {
  if (kind === 'status') return t(seq === 1 && status === 'live' ? 'started' : status);
  const slot = team === undefined ? undefined : slots[team];
  if (kind === 'point' && !slot) return t('bothScore');
  return t(kind, { team: slot ? say(slot.name) : '', game, series: series.join(':') });
}
