import type { DocumentType } from '@frontrow/identity';

export const guestColumns = {
  name: ['姓名', 'Name', 'Full name', 'Guest name', 'Attendee name', 'Real name', 'Guest', 'Attendee'].concat([
    '真实姓名',
    '嘉宾姓名',
    '观演人姓名',
    '观众姓名',
    '名字',
    '嘉宾',
    '观演人',
    '观赛人',
    '持票人',
  ]),
  documentNumber: ['证件号码', 'Document number', 'Document no', 'ID number', 'ID no', 'ID card', 'ID card number']
    .concat(['证件号', '身份证号码', '身份证号', '身份证', '身份证件号码', '公民身份号码', '證件號碼'])
    .concat(['护照号码', '护照号', 'Passport number', 'Passport no', 'Passport', 'Document', 'ID']),
  documentType: ['证件类型', 'Document type', 'ID type', '证件类别', '证件种类', '證件類型'],
  phone: ['手机号', 'Phone', 'Mobile', 'Phone number', 'Mobile number', 'Mobile phone', 'Telephone', 'Tel'].concat([
    '手机号码',
    '手机',
    '联系电话',
    '电话',
    '电话号码',
    '联系方式',
  ]),
  section: ['区域', 'Section', 'Zone', 'Area', 'Block', '区', '分区', '看台', '座位区域'],
  seatRow: ['排', 'Row', 'Seat row', '排号', '排数'],
  seat: ['座位号', 'Seat', 'Seat number', 'Seat no', '座位', '座号', '座'],
  tier: ['票档', 'Tier', 'Price tier', 'Ticket type', 'Category', '票种', '票类', '票价档位'],
  note: ['备注', 'Note', 'Notes', 'Remark', 'Remarks', 'Comment'],
};

export type GuestColumn = keyof typeof guestColumns;

// In this order, because 外国人永久居留身份证 and 港澳居民居住证 hold the words for a resident ID too.
const typeWords: [DocumentType, RegExp][] = [
  ['passport', /护照|護照|passport/i],
  ['foreign_resident_card', /永久居留|永居|foreign|permanent/i],
  ['hk_macau_permit', /港澳(?!台)|香港|澳门|回乡|hk|hong.?kong|maca[uo]|home.?return/i],
  ['taiwan_permit', /台湾|台胞|taiwan/i],
  ['resident_id', /身份证|身份證|二代证|居住证|residen|^(national.?)?id(entity)?(.?card)?$/i],
];

export function readDocumentType(text: string): DocumentType | undefined {
  return typeWords.find(([, words]) => words.test(text.normalize('NFKC')))?.[0];
}
