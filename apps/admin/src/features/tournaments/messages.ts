import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  tournaments: { zh: '赛事', en: 'Tournaments' },
  tournament: { zh: '赛事', en: 'Tournament' },
  about: { zh: '一个赛季或一届杯赛，包含它的全部比赛。', en: 'A season or a cup, with all its matches.' },
  none: { zh: '还没有赛事。', en: 'No tournaments yet.' },
  choose: { zh: '请选择赛事', en: 'Choose a tournament' },
  add: { zh: '新建赛事', en: 'New tournament' },
  edit: { zh: '编辑赛事', en: 'Edit tournament' },
  game: { zh: '游戏', en: 'Game' },
  delete: { zh: '删除', en: 'Delete' },
  deleteTitle: { zh: '删除“{name}”？', en: 'Delete {name}?' },
  deleteMessage: {
    zh: '只能删除没有比赛和场次的赛事。',
    en: 'Only a tournament without matches or shows can be deleted.',
  },
  addMatch: { zh: '新建比赛', en: 'New match' },
  importSchedule: { zh: '导入赛程', en: 'Import a schedule' },
  noMatches: {
    zh: '还没有比赛。可以逐场添加，也可以从表格导入。',
    en: 'No matches yet. Add them one by one, or import a spreadsheet.',
  },
  show: { zh: '场次', en: 'Show' },
  noShow: { zh: '未安排', en: 'None yet' },
  deleteMatch: { zh: '删除这场比赛？', en: 'Delete this match?' },
});
