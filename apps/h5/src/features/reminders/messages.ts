import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  remind: { zh: '开售提醒我', en: 'Remind me' },
  cancel: { zh: '已预约，点击取消', en: 'Reminder set. Tap to cancel' },
});

defineRefusals({
  TOO_LATE_TO_REMIND: { zh: '马上就要开售，请留在本页。', en: 'The sale is about to open. Stay on this page.' },
});
