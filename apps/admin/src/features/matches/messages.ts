import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  add: { zh: '新建比赛', en: 'New match' },
  edit: { zh: '编辑比赛', en: 'Edit match' },
  stage: { zh: '阶段', en: 'Stage' },
  startsAt: { zh: '开赛时间', en: 'Starts' },
  bestOf: { zh: '赛制（BO）', en: 'Best of' },
  lineUp: { zh: '对阵', en: 'Teams' },
  versus: { zh: 'vs', en: 'v' },
  slot: { zh: '战队 {letter}', en: 'Team {letter}' },
  chooseTeam: { zh: '请选择战队', en: 'Choose a team' },
  addTeam: { zh: '新建战队', en: 'New team' },
  notKnown: { zh: '尚未确定', en: 'Not known yet' },
  placeholder: { zh: '暂时显示为', en: 'Shown meanwhile' },
  playsItself: { zh: '请选择两支不同的战队', en: 'Choose two different teams' },
  holdersAreTold: {
    zh: '如果场次已发布，确定或更换战队后，门票会更新，持票人会收到通知。',
    en: 'In a published show, naming or replacing a team updates the tickets and tells their holders.',
  },
});
