import { documentIdentity, guessDocumentType, maskDocument, maskName, maskPhone } from '.';
import { readDocument, readName, readPhone } from '.';
import { checkCharacter } from './check-character';
import { sampleResidentId } from './sample';

const withCheck = (digits) => digits + checkCharacter(digits);

describe('documents', () => {
  it.each([
    '11010519491231002x',
    ' 110105 19491231 002X',
    '１１０１０５１９４９１２３１００２ｘ',
    '\u202d110105-19491231-002×',
  ])('reads %s as one person', (typed) => {
    expect(readDocument('resident_id', typed)).toEqual({ type: 'resident_id', number: '11010519491231002X' });
    expect(documentIdentity({ number: typed })).toBe('11010519491231002X');
  });

  it.each([
    ['110105194912310021', 'DOCUMENT_CHECKSUM'],
    [withCheck('11010519490230002'), 'DOCUMENT_BIRTH_DATE'],
    [withCheck('11010519491301002'), 'DOCUMENT_BIRTH_DATE'],
    [withCheck('11010529490101002'), 'DOCUMENT_BIRTH_DATE'],
    ['110105491231002', 'DOCUMENT_FORMAT'],
    ['', 'DOCUMENT_FORMAT'],
  ])('refuses %s as %s', (typed, fault) => {
    expect(readDocument('resident_id', typed)).toMatchObject({ fault });
  });

  it.each([
    ['360426199101010071', 'resident_id'],
    [withCheck('81000019900101001'), 'hk_macau_permit'],
    [withCheck('83000019900101001'), 'taiwan_permit'],
    ['H1234567801', 'hk_macau_permit'],
    ['MA1234567', 'hk_macau_permit'],
    ['01234567', 'taiwan_permit'],
    ['EA1234567', 'passport'],
    ['932682198501010017', 'foreign_resident_card'],
    ['KAZ110090123105', 'foreign_resident_card'],
  ])('knows %s for a %s', (number, type) => {
    expect(readDocument(guessDocumentType(number), number)).toEqual({ type, number });
  });

  it('counts a permit once, whether reissued or filed as a passport', () => {
    const filings = [readDocument('hk_macau_permit', 'H1234567802'), readDocument('passport', 'h12345678')];
    expect(filings.map(documentIdentity)).toEqual(['H12345678', 'H12345678']);
  });

  it('makes distinct valid samples', () => {
    const numbers = [0, 1, 999, 1000, 9_999_999, 10_000_000, 80_000_000].map(sampleResidentId);
    expect(new Set(numbers).size).toBe(7);
    for (const number of numbers) expect(readDocument('resident_id', number)).toEqual({ type: 'resident_id', number });
  });
});

describe('names and phones', () => {
  it.each([
    [' 张　三 ', '张三'],
    ['阿依古丽 • 买买提', '阿依古丽·买买提'],
    ['阿依古丽．买买提', '阿依古丽·买买提'],
    ['王𬱖', '王𬱖'],
    ['Ｓeán  O’Neil-Smith', "Seán O'Neil-Smith"],
  ])('reads the name %s', (typed, name) => expect(readName(typed)).toEqual({ name }));

  it.each(['', '张', '=1+1', '张三3', 'a'.repeat(81)])('refuses the name "%s"', (typed) => {
    expect(readName(typed)).toMatchObject({ fault: 'NAME_FORMAT' });
  });

  it.each(['+86 138-0013-8000', '（＋８６）１３８００１３８０００', '008613800138000'])(
    'reads the phone %s',
    (typed) => {
      expect(readPhone(typed)).toEqual({ phone: '13800138000' });
    },
  );

  it.each(['1380013800', '+852 61234567', '12800138000'])('refuses the phone %s', (typed) => {
    expect(readPhone(typed)).toMatchObject({ fault: 'PHONE_FORMAT' });
  });

  it('masks without splitting a rare character', () => {
    expect(['张三', '𠮷小𬱖'].map(maskName)).toEqual(['张*', '𠮷*𬱖']);
    expect(['11010519491231002X', 'E12345678'].map(maskDocument)).toEqual(['110***********002X', 'E******78']);
    expect(maskPhone('13800138000')).toBe('138****8000');
  });
});
