import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  teams: { zh: '战队', en: 'Teams' },
  about: {
    zh: '战队可以参加任何赛事。修改名称或队标，已售出的票也会更新。',
    en: 'A team can play in any tournament. A new name or logo reaches tickets already sold.',
  },
  none: { zh: '还没有战队。', en: 'No teams yet.' },
  add: { zh: '新建战队', en: 'New team' },
  edit: { zh: '编辑战队', en: 'Edit team' },
  shortName: { zh: '简称', en: 'Short name' },
  shortNameHint: {
    zh: '如 NOVA，不含空格。导入赛程时可以用简称。',
    en: 'Such as NOVA, without spaces. A schedule can name the team by it.',
  },
  logo: { zh: '队标', en: 'Logo' },
  logoAdvice: { zh: '建议使用正方形。', en: 'A square looks best.' },
  delete: { zh: '删除', en: 'Delete' },
  deleteTitle: { zh: '删除“{name}”？', en: 'Delete {name}?' },
  deleteMessage: { zh: '只能删除没有比赛的战队。', en: 'Only a team without matches can be deleted.' },
});

defineRefusals({
  SHORT_NAME_TAKEN: { zh: '已有战队使用简称 {subjects}。', en: 'Another team has the short name {subjects}.' },
  STILL_IN_USE: { zh: '仍有比赛或场次在使用它，不能删除。', en: 'It cannot be deleted. {detail}' },
});
