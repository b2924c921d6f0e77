import { Flag, Int, Text } from '../fields';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

const OCTET = '(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const IPV4_RANGE = `(${OCTET}\\.){3}${OCTET}(/(3[0-2]|[12]\\d|[1-9]))?`;
const IPV6_PREFIX = '([\\da-fA-F]{1,4}:){1,6}:/(9[0-6]|[1-8]\\d)';

/** Limits, switches and deadlines, with their defaults. Every instance follows a change within 2 s. */
export class Settings {
  @Int({ min: SECOND, max: HOUR, doc: 'How long seats are held before an order is placed.' })
  holdTtlMs: number = 5 * MINUTE;

  @Int({ min: SECOND, max: 2 * HOUR, doc: 'How long a fan has to pay for an order.' })
  orderTtlMs: number = 15 * MINUTE;

  @Int({ min: SECOND, max: 24 * HOUR, doc: 'How long a fan on a waiting list has to take up an offer.' })
  offerTtlMs: number = 30 * MINUTE;

  @Int({ max: 10 * MINUTE, doc: 'The least time left in which a payment may start. The real channels need a minute.' })
  minPaymentWindowMs: number = MINUTE;

  @Int({ min: 1, max: 1000, doc: 'Holds, and likewise orders, that one account may ask for in a second.' })
  purchaseWritesPerSecond: number = 2;

  @Int({ min: 10, max: 5000, doc: "Fans' requests that one instance of an app works on at once. More get a 503." })
  fanRequestsInHand: number = 400;

  @Int({ min: SECOND, max: 24 * HOUR, doc: 'How long an admission pass lets its fan hold seats.' })
  admissionPassTtlMs: number = 20 * MINUTE;

  @Int({
    min: 1,
    max: 600_000,
    doc: 'The most places that a waiting room calls in a minute, unless its rate is fixed.',
  })
  admissionsPerMinute: number = 6000;

  @Int({ min: 1, max: 100, doc: 'Presale codes that one account may try in ten minutes.' })
  presaleCodeTries: number = 10;

  @Int({ min: 1, max: 1000, doc: 'Shows that a fan attends to become a bronze member.' })
  showsForBronze: number = 1;

  @Int({ min: 1, max: 1000, doc: 'Shows that a fan attends to become a silver member.' })
  showsForSilver: number = 3;

  @Int({ min: 1, max: 1000, doc: 'Shows that a fan attends to become a gold member.' })
  showsForGold: number = 8;

  @Int({ min: SECOND, max: HOUR, doc: 'How long a phone waits between two sign-in codes.' })
  signInCodeGapMs: number = MINUTE;

  @Int({ min: 1, max: 40, doc: "Sign-in codes that one phone may be sent in an hour. Raise Aliyun's limit first." })
  signInCodesPerHour: number = 5;

  @Int({ min: 1, max: 40, doc: 'Sign-in codes that one phone may be sent in a day.' })
  signInCodesPerDay: number = 10;

  @Int({ min: 1, max: 1_000_000, doc: 'Sign-in codes that one network address may ask for in an hour.' })
  signInCodesPerAddress: number = 300;

  @Int({ max: 1_000_000, doc: 'The most guesses that a challenge takes to solve. 0 switches challenges off.' })
  challengeDifficulty: number = 20_000;

  @Int({ min: 1, max: 100_000, doc: 'Holds that one device may ask for in a minute.' })
  holdsPerDevice: number = 40;

  @Int({ min: 1, max: 10_000_000, doc: 'Holds that one network address may ask for in a minute, unchallenged.' })
  holdsPerAddress: number = 600;

  @Int({ min: 1, max: 100_000, doc: 'Accounts that one device may make in an hour.' })
  signUpsPerDevice: number = 3;

  @Int({ min: 1, max: 10_000_000, doc: 'Accounts that one network address may make in an hour, unmarked.' })
  signUpsPerAddress: number = 100;

  @Int({ min: 1, max: 1000, doc: 'Sales in which one account or device may queue or hold in ten minutes.' })
  salesPerAccount: number = 10;

  @Int({ min: 1, max: 100_000, doc: 'Ids that do not exist which one account or device may ask for in a minute.' })
  madeUpIdsPerAccount: number = 60;

  @Int({ min: 1, max: 10_000_000, doc: 'Such ids that one network address may ask for in a minute, unmarked.' })
  madeUpIdsPerAddress: number = 300;

  @Int({ min: 2, max: 1000, doc: 'An address is refused at this many times its limit. Before that it is challenged.' })
  addressRefusalFactor: number = 10;

  @Int({ min: SECOND, max: 168 * HOUR, doc: 'How long a risk mark lasts.' })
  riskMarkMs: number = 6 * HOUR;

  @Int({ min: 1, max: 100_000, doc: 'Holds left unpaid within two hours that bring a cooling-off.' })
  unpaidHoldsBeforeCoolingOff: number = 4;

  @Int({ min: SECOND, max: 168 * HOUR, doc: 'How long a cooling-off lasts.' })
  coolingOffMs: number = 30 * MINUTE;

  @Flag({ doc: 'Check new attendees with the verification service, which charges for each person.' })
  verifyAttendees: boolean = false;

  @Int({ min: 1, max: 1000, doc: 'Attendees that one account may have verified in a day.' })
  verificationsPerDay: number = 15;

  @Flag({ doc: 'While the verification service is away, accept attendees and mark the account. Otherwise refuse.' })
  acceptUnverifiedAttendees: boolean = true;

  @Int({ max: 100_000_000, doc: 'The most SMS that may be sent in a Beijing day.' })
  smsPerDay: number = 200_000;

  @Int({ max: 100, doc: 'The percentage of the SMS budget that is kept for sign-in codes.' })
  smsPercentForCodes: number = 50;

  @Int({ min: 2, max: 2000, doc: 'The most notices sent by SMS or WeChat in a second. Sign-in codes are apart.' })
  noticesPerSecond: number = 200;

  @Int({ min: MINUTE, max: 72 * HOUR, doc: 'How long before a sale opens the fans who asked are reminded.' })
  saleReminderMs: number = 15 * MINUTE;

  @Int({ min: MINUTE, max: 72 * HOUR, doc: "How long before the doors open a show's holders are reminded." })
  showReminderMs: number = 4 * HOUR;

  @Int({ min: 1, max: 3650, doc: "Days after a show's end until the names and documents on its orders are erased." })
  documentsKeptDays: number = 30;

  @Flag({ doc: 'Whether whoever recorded an outside payment may also approve it.' })
  approveOwnOutsidePayments: boolean = false;

  @Int({ min: 100, max: 30 * SECOND, doc: 'How long the broker has to bring a message before the sweep does.' })
  sweepDelayMs: number = 5 * SECOND;

  @Int({ min: 250, max: 2 * MINUTE, doc: 'How often live connections are pinged. Three misses close one.' })
  liveHeartbeatMs: number = 30 * SECOND;

  @Int({ min: 1, max: 100_000, doc: 'Live connections that one network address may open in a second.' })
  liveConnectsPerSecond: number = 10;

  @Text({
    list: { max: 100 },
    pattern: new RegExp(`^(${IPV4_RANGE}|${IPV6_PREFIX})$`),
    doc: 'Networks that may open live connections at any rate, such as 203.0.113.0/24 or 2001:db8::/48.',
  })
  venueNetworks: string[] = [];

  @Int({ min: 1, max: 100, doc: 'Live connections that one account may have to one instance.' })
  liveConnectionsPerAccount: number = 5;

  @Int({ min: 1, max: 100, doc: 'Live connections that one device may have to one instance.' })
  liveConnectionsPerDevice: number = 2;

  @Int({ max: 1_000_000, doc: 'Live connections of one instance. Its open-file limit may allow fewer.' })
  liveConnectionsPerInstance: number = 80_000;

  @Flag({ doc: 'Whether fans may send bullet comments.' })
  commentsEnabled: boolean = false;

  @Int({ min: 1, max: 600, doc: 'Bullet comments that one account may send in a minute.' })
  commentsPerMinute: number = 6;

  @Text({ list: { max: 5000 }, min: 1, max: 40, doc: 'A bullet comment that contains one of these is refused.' })
  blockedWords: string[] = [];
}

export const defaultSettings: Readonly<Settings> = new Settings();
