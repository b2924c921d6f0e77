export const callers = [
  'nobody',
  'fan',
  'device',
  'scores',
  'administrator',
  'operator',
  'finance',
  'support',
  'gate',
] as const;
type Who = (typeof callers)[number];

const everyone = callers;
const fan: Who[] = ['fan'];
const staff = (...others: Who[]): Who[] => ['administrator', ...others];
const allStaff = staff('operator', 'finance', 'support', 'gate');

/**
 * Who may call what, written from the roles' jobs and not from the declarations. `scores` is an API key of that scope.
 * A rule is methods, or * for all, and a pattern for the start of the path after /api/, in which `:` is any parameter.
 * The first rule that matches decides, so exceptions go above. A route that no rule matches fails the test.
 */
const rules: [rule: string, allowed: readonly Who[]][] = [
  // The public
  ['GET (site|time|payment-channels|images/:|layouts/:|shared-tickets/:)$', everyone],
  ['GET shows(/:(/availability|/sold-out)?)?$', everyone],
  ['GET sales/:/queue$', everyone],
  ['POST (sign-in/codes|sessions|sessions/(refresh|sign-out)|wechat/(authorizations|sessions))$', everyone],
  ['POST (payment-callbacks/:|admin/sessions|gate/pairings)$', everyone],
  ['GET (matches(/:)?|tournaments/:/standings|live/(socket|stream|poll))$', everyone],
  // The handler looks for a key in the body.
  ['POST feeds/cs2/:$', everyone],

  // Fans
  ['* (account|attendees|coupon-trials|holds|inbox|orders|received-lines|tickets|transfers)', fan],
  ['POST matches/:/(cheers|comments)$', fan],
  ['* (shows/:/(holds|reminder)|sales/:/admission)', fan],
  ['* sales/:/(places|presales)', fan],

  // Who may buy, and when
  ['GET admin/(sales/:/waiting-room|accounts/:/membership)', staff('operator', 'support')],
  ['* admin/(sales/:/(waiting-room|presales)|accounts/:/membership)', staff('operator')],

  // Seats that come back
  ['GET shows/:/second-release', everyone],
  ['* shows/:/waiting-list', fan],
  ['GET admin/shows/:/waiting-list', staff('operator', 'support')],

  // Risk
  ['POST admin/restriction-searches', staff('operator', 'support')],
  ['POST admin/restrictions', staff('operator')],

  // The installation
  ['* admin/me', allStaff],
  ['* admin/(staff|api-keys|audit-log|webhooks)', staff()],
  ['* admin/(settings|organiser|apps/:/dead-letters)', staff('operator')],

  // The doors
  ['* gate/shows', staff('operator', 'gate', 'device')],
  ['GET admin/shows/:/(scans|attendance)', staff('operator', 'support', 'gate')],
  ['* admin/(devices|tickets/:/(override-entry|undo-passage))', staff('operator')],

  // Helping fans
  ['* admin/(account-searches|accounts/:/kick|ticket-prints|tickets/:/share)', staff('operator', 'support')],
  ['GET admin/(dispatches|notice-kinds|sms-usage|shows/:/(broadcasts|audience))', staff('operator', 'support')],
  ['* admin/(order-searches|orders/:(/buyer)?)$', staff('operator', 'support', 'finance')],
  ['POST admin/(orders/:/(reveals|lines/:/reclaim)|tickets/:/(move|correction|resend))', staff('operator', 'support')],
  ['POST admin/(attendee|scan)-exports', staff('operator', 'support')],
  ['POST admin/order-exports', staff('operator', 'finance')],
  ['POST admin/unmasked-attendee-exports', staff()],
  ['* admin/(notice-kinds|shows/:/broadcasts)', staff('operator')],

  // The box office, where the rest is the operators'
  ['GET admin/shows/:/allotments$', staff('operator', 'support')],
  ['POST admin/shows/:/(comp-searches|comps/:/invitations)', staff('operator', 'support')],
  ['GET admin/shows/:/(seat-states|sales-figures)', staff('operator', 'finance')],

  // Money
  [
    '* admin/(orders/:/(refunds|refund-offer)|shows/:/refund-progress|refund-queues)',
    staff('operator', 'support', 'finance'),
  ],
  ['* admin/coupons', staff('operator')],
  ['* admin/fapiao', staff('finance')],
  ['GET,POST admin/outside-payments$', staff('finance', 'operator')],
  ['* admin/(outside-payments|ledger|takings|statements|reconciliations|differences)', staff('finance')],
  ['* admin/(failed-refunds|finance-alerts|nightly-pass)', staff('finance')],
  ['* admin/quarantined-seats', staff('finance', 'operator')],
  // The handler gives an export only to those who may start it.
  ['GET admin/exports', allStaff],

  // Scores
  ['POST admin/(matches/:/feed|feeds/pandascore)$', staff('operator', 'scores')],
  ['DELETE admin/mutes', staff('operator')],

  // The programme: all staff read it, and operators make it
  ['GET admin/(checklist|teams|tournaments(/:(/matches)?)?|shows(/:)?|sales(/:)?)$', allStaff],
  ['* admin/(teams|tournaments|matches|shows|show-templates|sales|images)', staff('operator')],
  ['* admin/(venues|plans|plan-previews)', staff('operator')],
];

export function whoMayCall(method: string, path: string): readonly Who[] | undefined {
  const plain = path.replace(/\{\w+\}/g, ':');
  return rules.find(([rule]) => {
    const [methods = '', pattern] = rule.split(' ');
    return (methods === '*' || methods.split(',').includes(method)) && new RegExp(`^/api/${pattern}(/|$)`).test(plain);
  })?.[1];
}
