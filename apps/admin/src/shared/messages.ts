import type { CanvasLabels } from '@frontrow/seat-canvas';
import { defineMessages } from '@frontrow/web';

/** Words that many screens use. */
export const common = defineMessages({
  save: { zh: '保存', en: 'Save' },
  saved: { zh: '已保存', en: 'Saved' },
  cancel: { zh: '取消', en: 'Cancel' },
  notNow: { zh: '暂不', en: 'Not now' },
  confirm: { zh: '确认', en: 'Confirm' },
  edit: { zh: '编辑', en: 'Edit' },
  name: { zh: '名称', en: 'Name' },
  note: { zh: '备注', en: 'Note' },
  back: { zh: '返回', en: 'Back' },
  retry: { zh: '重试', en: 'Try again' },
  loading: { zh: '加载中', en: 'Loading' },
  more: { zh: '加载更多', en: 'Show more' },
  empty: { zh: '暂无内容', en: 'Nothing here yet' },
  chooseFile: { zh: '选择文件，或拖到这里', en: 'Choose a file, or drop it here' },
  badAmount: { zh: '请输入金额（元），如 380 或 380.50', en: 'Enter an amount in yuan, such as 380 or 380.50' },
  badTime: { zh: '{zone} 没有这个时间', en: 'There is no such time in {zone}' },
  selectBy: { zh: '选择方式', en: 'Select by' },
  section: { zh: '区域', en: 'Section' },
  row: { zh: '整排', en: 'Row' },
  lasso: { zh: '套索', en: 'Lasso' },
  findSection: { zh: '按名称选区域', en: 'Find a section' },
  addToSelection: { zh: '多选', en: 'Multiple' },
  seatsSelected: { zh: '已选 {count} 座', en: '{count} seat selected | {count} seats selected' },
  selectAll: { zh: '全选', en: 'Select all' },
  selectNone: { zh: '取消选择', en: 'Clear' },
  map: { zh: '座位图', en: 'Seat map' },
  zoomIn: { zh: '放大', en: 'Zoom in' },
  zoomOut: { zh: '缩小', en: 'Zoom out' },
  showAll: { zh: '显示全部', en: 'Show all' },
});

export function canvasLabels(): CanvasLabels {
  return { map: common('map'), zoomIn: common('zoomIn'), zoomOut: common('zoomOut'), showAll: common('showAll') };
}
