import { documentNames } from '@frontrow/identity';
import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  add: { zh: '添加观赛人', en: 'Add an attendee' },
  none: {
    zh: '每张票对应一位实名观赛人。提前添加，开售时更快一步。',
    en: 'Every ticket names one person. Add them now, and be quicker when a sale opens.',
  },
  name: { zh: '姓名（与证件一致）', en: 'Name, as on the document' },
  documentType: { zh: '证件类型', en: 'Document type' },
  documentNumber: { zh: '证件号码', en: 'Document number' },
  // Consent is recorded against these two: raise CONSENT_VERSION when either changes.
  privacy: {
    zh: '姓名和证件号码加密保存，用于实名购票和入场核验。订单上的证件信息在场次结束一段时间后清除；观赛人可随时删除。详见「我的 - 隐私与账号」。',
    en: 'Names and numbers are stored encrypted, for named tickets and checks at the gate. They are erased from orders some time after the show, and you can remove an attendee whenever you like. See Me, then Privacy and account.',
  },
  agree: {
    zh: '我同意上述用途；代他人填写时，已获得本人或其监护人的同意。',
    en: 'I agree to this. If the document is not mine, its owner or their guardian agrees too.',
  },
  agreeFirst: { zh: '请先勾选同意，再保存。', en: 'Tick the box to agree before you save.' },
  save: { zh: '保存', en: 'Save' },
  remove: { zh: '删除', en: 'Remove' },
  removeNamed: { zh: '删除 {name}', en: 'Remove {name}' },
  removeQuestion: { zh: '删除 {name}？已购买的票不受影响。', en: 'Remove {name}? Their tickets stay valid.' },
  ...documentNames,
  NAME_FORMAT: {
    zh: '请填写证件上的完整姓名，不含数字或符号。',
    en: 'Type the full name on the document, without digits or symbols.',
  },
  DOCUMENT_FORMAT: {
    zh: '号码格式与所选证件类型不符，请核对。',
    en: 'That number does not fit this type of document.',
  },
  DOCUMENT_CHECKSUM: {
    zh: '证件号码有一位输错了，请核对。',
    en: 'A character of the number is mistyped. Check it against the document.',
  },
  DOCUMENT_BIRTH_DATE: {
    zh: '证件号码中的出生日期有误，请核对。',
    en: 'The birth date in the number is not a real one.',
  },
  PHONE_FORMAT: { zh: '手机号有误。', en: 'That is not a mobile number.' },
});

defineRefusals({
  CONSENT_NEEDED: {
    zh: '隐私说明已更新，请刷新页面后重新确认。',
    en: 'The privacy notice has changed. Reload the page and agree again.',
  },
  ATTENDEE_EXISTS: { zh: '已有一位观赛人使用此证件。', en: 'Another of your attendees has this document.' },
  TOO_MANY_ATTENDEES: {
    zh: '观赛人数量已达上限，请先删除一位。',
    en: 'Your list of attendees is full. Remove one first.',
  },
});
