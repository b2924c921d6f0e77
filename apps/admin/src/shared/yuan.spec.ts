import { readYuan, writeYuan } from './yuan';

it.each([
  ['380', 38_000],
  ['19.9', 1990],
  ['0.07', 7],
  [' ￥１，２８０。５ ', 128_050],
  ['88元', 8800],
])('reads %s as exact fen, and writes it back', (text, fen) => {
  expect(readYuan(text)).toBe(fen);
  expect(readYuan(writeYuan(fen))).toBe(fen);
});

it.each(['', '-1', '1.005', '12,50', '1e3', 'free'])('does not guess at "%s"', (text) => {
  expect(readYuan(text)).toBeNull();
});
