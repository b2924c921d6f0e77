# The cluster on one machine. docs/cluster.md says what to do first.
name: frontrow

x-image: &image
  image: frontrow
  build: { context: .., dockerfile: deploy/Dockerfile }
  read_only: true
  cap_drop: [ALL]

# Docker's default driver keeps logs for ever. This one rotates them.
x-lasting: &lasting
  restart: unless-stopped
  logging: { driver: local }

x-app: &app
  <<: [*image, *lasting]
  stop_grace_period: 30s
  ulimits: { nofile: 65536 }
  env_file: [settings.env, secrets/shared.env]
  depends_on:
    migrate: { condition: service_completed_successfully }
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/internal/health/ready').then((r) => process.exit(+!r.ok))"]
    interval: 10s
    start_period: 30s

x-rocketmq: &rocketmq
  image: apache/rocketmq:5.3.3
  environment: { NAMESRV_ADDR: 'name-server:9876', JAVA_OPT_EXT: -Xms512m -Xmx1g }

services:
  nginx:
    <<: *lasting
    image: nginxinc/nginx-unprivileged:1.28
    ports: ['80:8080', '443:8443']
    ulimits: { nofile: 65536 }
    volumes: [./nginx.conf:/etc/nginx/nginx.conf:ro, ./tls:/etc/nginx/tls:ro]
    depends_on:
      # nginx looks the gateway's address up only as it starts.
      gateway: { condition: service_healthy, restart: true }

  gateway: { <<: *app, command: serve gateway }
  live: { <<: *app, command: serve live }
  user:
    <<: *app
    command: serve user
    env_file: [settings.env, secrets/shared.env, secrets/user.env]
  venue:
    <<: *app
    command: serve venue
    env_file: [settings.env, secrets/shared.env, secrets/venue.env]
  match:
    <<: *app
    command: serve match
    env_file: [settings.env, secrets/shared.env, secrets/match.env]
  ticket:
    <<: *app
    command: serve ticket
    env_file: [settings.env, secrets/shared.env, secrets/ticket.env]
    scale: 2
  order:
    <<: *app
    command: serve order
    env_file: [settings.env, secrets/shared.env, secrets/order.env]
    scale: 2
  payment:
    <<: *app
    command: serve payment
    env_file: [settings.env, secrets/shared.env, secrets/payment.env]
  notify:
    <<: *app
    command: serve notify
    env_file: [settings.env, secrets/shared.env, secrets/notify.env]

  migrate:
    <<: *image
    command: migrate
    env_file: [settings.env, secrets/shared.env, secrets/migrate.env]
    depends_on:
      mysql: { condition: service_healthy }

  mysql:
    <<: *lasting
    image: mysql:8.4
    command: --max-connections=500 --innodb-buffer-pool-size=1G
    env_file: secrets/mysql.env
    volumes: [mysql:/var/lib/mysql]
    healthcheck: { test: mysqladmin ping --host=127.0.0.1, interval: 5s, start_period: 120s }

  redis:
    <<: *lasting
    image: redis:7.4
    user: redis
    command: [sh, -c, 'exec redis-server --save "" --requirepass "$$REDIS_PASSWORD"']
    env_file: secrets/redis.env

  name-server: { <<: [*rocketmq, *lasting], command: sh mqnamesrv }
  # It has no volume: whatever it loses, the sweep delivers.
  rocketmq:
    <<: [*rocketmq, *lasting]
    command: sh mqbroker --enable-proxy
    depends_on: [name-server]
    healthcheck:
      { test: sh mqadmin clusterList | grep -q DefaultCluster, interval: 30s, timeout: 20s, start_period: 120s }
  list-topics:
    <<: *image
    entrypoint: [sh, -c, node apps/cli/dist/frontrow.js topics > /home/node/topics.sh]
    env_file: settings.env
    volumes: [topics:/home/node]
  create-topics:
    <<: *rocketmq
    command: [sh, -c, 'PATH=$$PWD:$$PATH sh /topics/topics.sh']
    volumes: [topics:/topics:ro]
    depends_on:
      list-topics: { condition: service_completed_successfully }
      rocketmq: { condition: service_healthy }

volumes:
  mysql:
  topics:
