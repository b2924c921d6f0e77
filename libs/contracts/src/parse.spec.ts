import { Id, Instant, Int, Nested, Text } from './fields';
import { parse, parseQuery } from './parse';

class Guest {
  @Text({ min: 1, max: 3 }) name;
}

class Party {
  @Int({ min: 1, max: 9 }) size = 2;
  @Id({ nullable: true, optional: true }) hostId;
  @Instant({ optional: true }) at;
  @Nested(Guest, { optional: true, list: { max: 2 } }) guests;
}

test('fills in defaults, and counts characters as MySQL does', () => {
  expect(parse(Party, { hostId: null, guests: [{ name: '𠮷𠮷𠮷' }] })).toEqual({
    size: 2,
    hostId: null,
    guests: [{ name: '𠮷𠮷𠮷' }],
  });
  expect(parseQuery(Party, { size: '3', unknown: 'x' })).toEqual({ size: 3 });
});

test.each([
  [[], 'Expected a JSON object.'],
  [{ sise: 1 }, 'sise is not a known field'],
  [JSON.parse('{"__proto__":{}}'), '__proto__ is not a known field'],
  [{ size: null }, 'size must be an integer number'],
  [{ size: 10, hostId: 5 }, 'size must not be greater than 9; hostId must be a string'],
  [{ at: '2027-03-01T19:00:00' }, 'at must be a time with an offset, such as 2027-03-01T19:00:00+08:00'],
  [{ at: '2027-02-30T19:00:00Z' }, 'at must be a time with an offset, such as 2027-03-01T19:00:00+08:00'],
  [{ guests: {} }, 'guests must be an array'],
  [{ guests: [{}, {}, {}] }, 'guests must contain no more than 2 elements'],
  [{ guests: [[]] }, 'guests.0 must be an object'],
  [{ guests: [{ name: 'A' }, { name: 'Long' }] }, 'guests.1.name must be shorter than or equal to 3 characters'],
  [{ guests: [{ name: '\ud800' }] }, 'guests.0.name must be well-formed Unicode'],
])('names the fault in %j', (value, detail) => {
  expect(parse(Party, value).problem).toMatchObject({ code: 'INVALID_INPUT', detail });
});
