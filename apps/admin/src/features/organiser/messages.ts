import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  organiser: { zh: '主办方', en: 'Organiser' },
  hint: { zh: '这些内容会显示在购票网站上。', en: 'Fans see these on the site.' },
  logo: { zh: '标志', en: 'Logo' },
  logoHint: { zh: 'PNG、JPEG 或 WebP，最大 5 MB', en: 'PNG, JPEG or WebP, up to 5 MB' },
  remove: { zh: '移除', en: 'Remove' },
  terms: { zh: '购票条款', en: 'Terms' },
  icp: { zh: 'ICP 备案号', en: 'ICP number' },
});

defineRefusals({
  IMAGE_TOO_LARGE: {
    zh: '图片超过了 4000 万像素，请先缩小。',
    en: 'The image has over 40 million pixels. Scale it down.',
  },
  NOT_AN_IMAGE: {
    zh: '文件不是 PNG、JPEG、WebP、GIF 或 AVIF 图片。',
    en: 'The file is not a PNG, JPEG, WebP, GIF or AVIF image.',
  },
});
