const sites = '^(apps/(h5|admin|gate)|libs/(web|seat-canvas))/src/';

module.exports = {
  forbidden: [
    {
      name: 'apps-never-import-apps',
      comment: 'Apps meet over HTTP and messages. Only cli, e2e and bench compose them.',
      severity: 'error',
      from: { path: '^apps/([^/]+)/', pathNot: '^apps/(cli|e2e|bench)/' },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    { name: 'libs-never-import-apps', severity: 'error', from: { path: '^libs/' }, to: { path: '^apps/' } },
    {
      name: 'sites-stay-light',
      comment: 'One import from a server library would put decorators and validators into a phone bundle.',
      severity: 'error',
      from: { path: sites },
      to: { path: '^libs/(contracts|service|database|messaging|state-machine|secrets|servers|sheets)/' },
    },
    {
      name: 'lifecycles-are-data',
      severity: 'error',
      from: { path: '^libs/state-machine/src/lifecycles/', pathNot: '\\.spec\\.ts$' },
      to: { pathNot: '^libs/state-machine/src/lifecycles/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '(^|/)(dist|generated|node_modules)/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'default'] },
  },
};
