import { Encoded, POLLED } from './encoded';
import { RecentPolls } from './recent-polls';

jest.useFakeTimers();

function afterOffering(cacheControl: string) {
  const polls = new RecentPolls({ count: () => undefined } as never);
  polls.offer({ url: '/queue', routeOptions: { config: {} } } as never, Encoded.json({ place: 7 }, cacheControl));
  return (request = {}) => {
    let sent;
    const response = {
      writeHead: (status, { etag }) => ({ end: (body) => (sent = { status, etag, body: body?.toString() }) }),
    };
    polls.answer({ method: 'GET', url: '/queue', headers: {}, ...request } as never, response as never);
    return sent;
  };
}

it('repeats a polled reply for a moment, to the same request alone', () => {
  const ask = afterOffering(POLLED);
  expect(ask()).toMatchObject({ status: 200, body: '{"place":7}' });
  expect(ask({ headers: { 'if-none-match': ask().etag } })).toMatchObject({ status: 304, body: undefined });
  expect([ask({ url: '/queue?since=1' }), ask({ method: 'POST' })]).toEqual([undefined, undefined]);
  jest.advanceTimersByTime(50);
  expect(ask()).toBeUndefined();
});

it.each(['no-store', 'no-cache'])('never repeats a reply marked %s', (cacheControl) => {
  expect(afterOffering(cacheControl)()).toBeUndefined();
});
