import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  export: { zh: '导出', en: 'Export' },
  xlsx: { zh: 'Excel 工作簿（.xlsx）', en: 'Excel workbook (.xlsx)' },
  csv: { zh: 'CSV 文件', en: 'CSV file' },
  waiting: { zh: '正在排队…', en: 'Waiting its turn…' },
  running: { zh: '已写入 {rows} 行…', en: '{rows} rows written…' },
  ready: { zh: '已完成，共 {rows} 行。', en: 'Ready, with {rows} rows.' },
  failed: { zh: '导出失败，请重试。', en: 'The export failed. Please try again.' },
  tooManyRows: {
    zh: '行数超过了一张工作表的上限，请导出为 CSV。',
    en: 'Too many rows for a worksheet. Export as CSV.',
  },
  carriesOn: {
    zh: '可以关闭此窗口，再点这个按钮即可回来。',
    en: 'You can close this, and come back with the same button.',
  },
  download: { zh: '下载', en: 'Download' },
  another: { zh: '重新导出', en: 'Export again' },
});

defineRefusals({
  TOO_MANY_EXPORTS: { zh: '请等待你的其他导出完成。', en: 'Wait for your other exports to finish.' },
});
