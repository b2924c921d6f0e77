import type { PlanNoteCode } from '@frontrow/seat-map';
import { defineMessages } from '@frontrow/web';

export const note = defineMessages<PlanNoteCode>({
  REPEATED_SEAT_ID: {
    zh: '座位 ID 重复，已改用区域、排号和座号识别。',
    en: 'Seats that repeat an id are known by section, row and number.',
  },
  REPEATED_SEAT_LABEL: {
    zh: '有座位的区域、排号和座号完全相同，票面将无法区分。',
    en: 'Some seats share a section, row and number, so their tickets will read alike.',
  },
  SPLIT_ROW: { zh: '分段绘制的排已合并，过道保留。', en: 'Rows drawn in parts were joined, and keep their aisles.' },
  NUMBERS_OUT_OF_ORDER: {
    zh: '座号不是从左递增，邻座按位置判断。',
    en: 'Some rows are not numbered from the left. Neighbours are found by position.',
  },
  OVERLAPPING_SEATS: { zh: '位置重叠的座位均已保留。', en: 'Seats drawn on top of another were kept.' },
  UNNAMED_ZONE: { zh: '没有名称的区域已自动命名。', en: 'Zones without a name were given one.' },
  CATEGORY_RENAMED: { zh: '没有可读名称的票档已自动命名。', en: 'Tiers without a readable name were given one.' },
  CATEGORY_ADDED: {
    zh: '座位用到但未列出的票档已补上。',
    en: 'Tiers that seats use but the plan does not list were added.',
  },
  COLOR_REPLACED: { zh: '无法识别的颜色已替换。', en: 'Colours that could not be read were replaced.' },
  UNKNOWN_SHAPE: { zh: '未知形状的图形已略过。', en: 'Shapes of an unknown kind were left out.' },
  UNKNOWN_KEY: { zh: '格式未定义的字段已忽略。', en: 'Keys that the format does not define were ignored.' },
});
