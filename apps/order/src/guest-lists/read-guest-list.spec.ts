import { buffer } from 'node:stream/consumers';
import { writeXlsx } from '@frontrow/sheets';
import iconv from 'iconv-lite';
import { readGuestList } from './read-guest-list';

const read = (...lines) => readGuestList(Buffer.from(lines.join('\n')));
const faults = ({ errors }) => errors.map(({ row, code }) => [row, code]);
const endsInZeros = '110105199001013000';

it('reads a phone in scientific notation that has kept every digit', async () => {
  const { rows } = await read('姓名,证件号码,手机号', '张三,E12345678,1.3800138001E+10');
  expect(rows).toMatchObject([{ phone: '13800138001' }]);
});

it('reads a list as Chinese Excel saves it', async () => {
  const text = [
    '决赛嘉宾名单;;;',
    '',
    '序号;手机号;身份证号码（必填）;姓 名;区域;排;座位号;票档',
    '1;138 0013 8000; 11010519491231002x ;张　三;A;3;12.00;VIP',
    '2;无;h12345678;陈大文;;;;',
    '3;;;;;;;',
    ';;2人;合计;;;;',
  ].join('\r\n');
  const seat = { section: 'A', seatRow: '3', seat: '12', tier: 'VIP' };
  const zhang = {
    name: '张三',
    documentType: 'resident_id',
    documentNumber: '11010519491231002X',
    phone: '13800138000',
  };
  expect(await readGuestList(iconv.encode(text, 'gb18030'))).toEqual({
    rows: [
      { row: 4, ...zhang, ...seat },
      { row: 5, name: '陈大文', documentType: 'hk_macau_permit', documentNumber: 'H12345678' },
    ],
    errors: [],
  });
});

it('believes a stated document type', async () => {
  const { rows } = await read(
    'ID Type,NAME,ID No.',
    'Passport,Ann Lee,12345678',
    '外国人永久居留身份证,Bo Kim,932682198501010017',
  );
  expect(rows.map((guest) => guest.documentType)).toEqual(['passport', 'foreign_resident_card']);
});

it.each(['1.10105E+17', '1,10105E+17', '110105194912310000', endsInZeros, '1234567'])(
  'names the spreadsheet as the cause of %s',
  async (number) => {
    const { errors } = await read('姓名;证件号', `张三;${number}`);
    expect(errors).toEqual([{ row: 2, code: 'DOCUMENT_MANGLED', message: expect.stringContaining('spreadsheet') }]);
  },
);

it('accepts a number that really ends in zeros when it is marked as text', async () => {
  const xlsx = await buffer(writeXlsx({ header: ['姓名', '证件号'], rows: [['张三', endsInZeros]], zone: 'UTC' }));
  for (const list of [await readGuestList(xlsx), await read('姓名,证件号', `张三,'${endsInZeros}`)]) {
    expect(list.rows).toMatchObject([{ documentNumber: endsInZeros }]);
  }
});

it('reports every fault of every row', async () => {
  const list = await read(
    'Name,Document number,Phone,Document type',
    '张三,H12345678',
    '李四,h1234567801',
    ',110105194912310021,1.38E+10',
    '王五,,123',
    '赵六,E12345678,,驾照',
  );
  expect(faults(list)).toEqual([
    [3, 'DOCUMENT_REPEATED'],
    [4, 'NAME_MISSING'],
    [4, 'DOCUMENT_CHECKSUM'],
    [4, 'PHONE_MANGLED'],
    [5, 'DOCUMENT_MISSING'],
    [5, 'PHONE_FORMAT'],
    [6, 'DOCUMENT_TYPE'],
  ]);
});

it('refuses a file with no guests, or without a needed column', async () => {
  await expect(read('姓名,证件号')).rejects.toMatchObject({ code: 'NO_GUESTS' });
  await expect(read('姓名,手机号', '张三,13800138000')).rejects.toThrow('证件号码 or Document number');
});
