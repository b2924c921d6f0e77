import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  off: {
    zh: '这次开售不排队，先到先得，脚本会比观众更快。可在“编辑”中开启排队。',
    en: 'This sale has no waiting room, so the fastest buy first, and scripts are fastest. Turn it on under Edit.',
  },
  draft: { zh: '发布后，观众即可进入等候室。', en: 'Fans can join the waiting room once the sale is published.' },
  seats: { zh: '可售 {free} 座，锁定中 {held} 座', en: '{free} seats free, {held} held' },
  publicPhase: { zh: '公开发售', en: 'Public sale' },
  joined: { zh: '累计排队', en: 'Joined' },
  waiting: { zh: '等待中', en: 'Waiting' },
  called: { zh: '已放行', en: 'Called' },
  inside: { zh: '购票时间内', en: 'In their turn' },
  perMinute: { zh: '每分钟放行', en: 'Called a minute' },
  automatic: { zh: '自动放行', en: 'Automatic rate' },
  fixedAt: { zh: '固定每分钟 {count} 人', en: 'Fixed at {count} a minute' },
  strained: {
    zh: '锁座变慢，自动放行速度已降至 {percent}%。',
    en: 'Holds are slow, so the automatic rate is down to {percent}%.',
  },
  changeRate: { zh: '调整速度', en: 'Change rate' },
  fixed: { zh: '固定速度', en: 'Fixed rate' },
  fansPerMinute: { zh: '每分钟放行人数', en: 'Fans a minute' },
  automaticHint: {
    zh: '按余票数量放行，锁座变慢时自动减速。',
    en: 'Follows the seats left, and slows down when holds do.',
  },
  fixedHint: {
    zh: '锁座变慢时也不减速；没有可售座位时仍会停止。填 0 则暂停放行，已放行的观众可继续购票。',
    en: 'Does not slow down when holds do, but still stops while no seat is free. 0 calls nobody, and those already called go on buying.',
  },
  seedHash: {
    zh: '随机种子的指纹，任何人都可凭它核验排序是否公平：{hash}',
    en: 'Hash of the seed, with which anyone can check the shuffle: {hash}',
  },
  seed: { zh: '种子：{seed}，随机排序 {count} 人', en: 'Seed: {seed}, {count} shuffled' },
});
