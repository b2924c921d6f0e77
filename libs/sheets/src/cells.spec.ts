import { readFen, readInstant } from '.';

it.each([
  ['19.99', 1999],
  ['0.01000', 1],
  ['-0.00', 0],
  ['¥1,280', 128_000],
  ['１２８０．５ 元', 128_050],
  ['1.280,50', 128_050],
  ['0,010', 1],
  ['(3.00)', -300],
])('reads %s as %i fen', (text, fen) => expect(readFen(text)).toBe(fen));

it.each(['', 'free', '1.234', '1.280', '1e3', '1,2,3'])('refuses "%s" as an amount', (text) => {
  expect(readFen(text)).toMatchObject({ fault: 'NOT_AN_AMOUNT' });
});

it.each([
  '2027-01-31 19:30:00',
  '2027/1/31 19:30',
  '2027.1.31 19：30',
  '2027年1月31日（周日）晚上7点30分',
  '20270131 19:30',
  '1/31/2027 7:30 PM',
  '31.01.2027 19:30',
  '31-Jan-2027 19:30',
  'January 31, 2027 7:30 pm',
  '2027-01-31T19:30',
  '2027-01-31T11:30:00Z',
  '2027-01-31 20:30 +09:00',
])('reads %s in Shanghai', (text) => {
  expect(readInstant(text, 'Asia/Shanghai')).toEqual(new Date('2027-01-31T11:30Z'));
});

it.each([
  ['01/02/2027', 'AMBIGUOUS_TIME'],
  ['27-01-02', 'AMBIGUOUS_TIME'],
  ['2027-10-31 02:30', 'AMBIGUOUS_TIME'],
  ['2027-03-28 02:30', 'NOT_A_TIME'],
  ['2027-02-30', 'NOT_A_TIME'],
  ['soon', 'NOT_A_TIME'],
])('refuses %s in Berlin as %s', (text, fault) => {
  expect(readInstant(text, 'Europe/Berlin')).toMatchObject({ fault });
});
