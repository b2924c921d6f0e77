packages:
  - apps/*
  - libs/*

# Server dependencies stand once, in the root package.json, because that is what `npm install frontrow` reads.
# The sites are bundled, so their dependencies stay out of it and share their versions here.
catalog:
  '@vitejs/plugin-vue': 6.1.2
  element-plus: 2.14.9
  pinia: 4.1.1
  vant: 4.10.2
  vite: 8.4.6
  vue: 3.5.49
  vue-i18n: 11.1.12
  vue-router: 4.6.5
  vue-tsc: 3.4.5

savePrefix: ''
ignoredBuiltDependencies:
  - '@alicloud/openapi-core'
  - '@nestjs/core'
  - '@parcel/watcher'
  - '@swc/core'
  - protobufjs
  - unrs-resolver
peerDependencyRules:
  allowedVersions:
    openapi-typescript>typescript: '6'
