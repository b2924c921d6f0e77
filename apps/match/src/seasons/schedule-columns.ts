export const scheduleColumns = {
  date: ['日期', 'Date', '比赛日期', '比赛日', 'Match date'],
  time: [
    '时间',
    'Time',
    '开赛时间',
    '比赛时间',
    '开始时间',
    '日期时间',
    'Start',
    'Start time',
    'Starts at',
    'Date and time',
  ],
  teamA: ['主队', 'Team A', '战队A', '队伍A', 'A队', '战队1', '队伍1', '蓝方', 'Home', 'Home team', 'Team 1'],
  teamB: ['客队', 'Team B', '战队B', '队伍B', 'B队', '战队2', '队伍2', '红方', 'Away', 'Away team', 'Team 2'],
  stage: ['阶段', 'Stage', '轮次', '周次', '赛段', 'Round', 'Week'],
  stageInEnglish: ['英文阶段', 'Stage in English', '阶段英文', 'English stage'],
  bestOf: ['赛制', 'Best of', 'BO', '局数', 'Format'],
};

export type ScheduleColumn = keyof typeof scheduleColumns;
