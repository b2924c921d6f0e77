import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  templates: { zh: '场次模板', en: 'Show templates' },
  template: { zh: '场次模板', en: 'Show template' },
  templatesAbout: {
    zh: '导入赛程时，模板决定每个场次的座位图、票价和入场时间。',
    en: 'A template gives each show of an imported schedule its plan, prices and doors time.',
  },
  noTemplates: { zh: '还没有模板。', en: 'No templates yet.' },
  chooseTemplate: { zh: '请选择模板', en: 'Choose a template' },
  addTemplate: { zh: '新建模板', en: 'New template' },
  editTemplate: { zh: '编辑模板', en: 'Edit template' },
  span: { zh: '一张票可看', en: 'One ticket admits to' },
  day: { zh: '当天全部比赛', en: "The day's matches" },
  match: { zh: '一场比赛', en: 'One match' },
  doorsMinutes: { zh: '首场开赛前几分钟入场', en: 'Doors open, minutes before the first match' },
  endsMinutes: { zh: '末场开赛后几分钟散场', en: 'Ends, minutes after the last match starts' },
  prices: { zh: '票价', en: 'Prices' },
  delete: { zh: '删除', en: 'Delete' },
  deleteTitle: { zh: '删除“{name}”？', en: 'Delete {name}?' },
  deleteMessage: { zh: '用它生成的场次不受影响。', en: 'Shows that were made from it stay.' },

  importTitle: { zh: '导入赛程', en: 'Import a schedule' },
  importAbout: {
    zh: '每行一场比赛。先预览，再整体导入；重复导入不会重复创建。',
    en: 'One match a row. You see a preview first, and importing again adds only what is new.',
  },
  fileHint: {
    zh: 'xlsx 或 CSV，最多 1,000 行。列：日期、时间、主队、客队，可选阶段、赛制。',
    en: 'xlsx or CSV, up to 1,000 rows. Columns: Date, Time, Team A, Team B, and optionally Stage and Best of.',
  },
  example: { zh: '下载示例', en: 'Download an example' },
  exampleHeader: { zh: '日期,时间,主队,客队,阶段,赛制', en: 'Date,Time,Team A,Team B,Stage,Best of' },
  exampleStage: { zh: '第1周', en: 'Week 1' },
  exampleUndecided: { zh: '待定', en: 'TBD' },
  errors: {
    zh: '有 {count} 处需要修改，修改后才能导入',
    en: '{count} thing to mend before importing | {count} things to mend before importing',
  },
  row: { zh: '行', en: 'Row' },
  rowNumber: { zh: '第 {row} 行', en: 'Row {row}' },
  addTeam: { zh: '新建战队 {name}', en: 'Add the team {name}' },
  TIME: { zh: '无法确定“{text}”是什么时间。请写成 2027-01-31 和 19:30。', en: '{message}' },
  TEAM_MISSING: { zh: '缺少战队。尚未确定的请写“待定”。', en: '{message}' },
  TEAM_UNKNOWN: { zh: '找不到唯一名为“{text}”的战队。', en: '{message}' },
  TEAM_TWICE: { zh: '“{text}”在同一时间出现了两次。', en: '{message}' },
  BEST_OF: { zh: '无法识别赛制“{text}”。请写成 BO3。', en: '{message}' },
  TOO_LONG: { zh: '名称不能超过 100 个字。', en: '{message}' },
  summary: {
    zh: '将新建 {matches} 场比赛、{shows} 个草稿场次',
    en: 'New matches: {matches}. New draft shows: {shows}',
  },
  nothingNew: { zh: '表格中的内容都已存在。', en: 'Everything in this file is here already.' },
  zone: { zh: '时间按 {zone} 读取。', en: 'Times were read in {zone}.' },
  import: { zh: '导入', en: 'Import' },
  imported: { zh: '已导入。选择一周的场次即可安排开售。', en: 'Imported. Select a week of shows to put it on sale.' },
  startsAt: { zh: '开赛时间', en: 'Starts' },
  lineUp: { zh: '对阵', en: 'Teams' },
  outcome: { zh: '比赛', en: 'Match' },
  new: { zh: '新建', en: 'New' },
  known: { zh: '已存在', en: 'Already here' },
  differs: { zh: '已存在但有出入，不会改动', en: 'Differs here; left as it is' },
  show: { zh: '新场次', en: 'New show' },
  withoutShow: { zh: '不生成：已过期，或当时已有场次', en: 'None: it is over, or another show is on then' },
});

defineRefusals({
  SCHEDULE_UNREADABLE: {
    zh: '无法读取赛程。请使用 xlsx 或 CSV，表头需包含时间、主队、客队。（{detail}）',
    en: '{detail}',
  },
  SCHEDULE_HAS_ERRORS: { zh: '表格有误，没有导入任何内容。请重新选择文件。', en: 'Nothing was imported. {detail}' },
});
