import type { DocumentType } from './document';

export const documentNames: Record<DocumentType, { zh: string; en: string }> = {
  resident_id: { zh: '居民身份证', en: 'Resident ID' },
  hk_macau_permit: { zh: '港澳居民通行证或居住证', en: 'Hong Kong or Macau permit' },
  taiwan_permit: { zh: '台湾居民通行证或居住证', en: 'Taiwan permit' },
  passport: { zh: '护照', en: 'Passport' },
  foreign_resident_card: { zh: '外国人永久居留身份证', en: 'Foreign permanent resident card' },
};
