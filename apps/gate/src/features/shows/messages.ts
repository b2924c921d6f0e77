import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: '选择场次', en: 'Choose a show' },
  downloaded: { zh: '可离线检票', en: 'Ready offline' },
  loading: { zh: '加载中…', en: 'Loading…' },
  empty: { zh: '暂无已发布的场次。', en: 'No show is published yet.' },
  retry: { zh: '重试', en: 'Try again' },
  more: { zh: '更多场次', en: 'Later shows' },
  signOut: { zh: '退出并清除本机数据', en: 'Sign out and clear this device' },
  confirmSignOut: {
    zh: '再次使用需要重新配对或登录。确定退出吗？',
    en: 'It will have to be paired or signed in again. Sign out?',
  },
  unsent: {
    zh: '{count} 条检票记录等待上传，请连接网络。',
    en: '{count} scan is waiting for a network. | {count} scans are waiting for a network.',
  },
});
