# One image for every app and command. From the repository's root: docker build -f deploy/Dockerfile -t frontrow .
FROM node:20.19-bookworm-slim AS build
ENV CI=1 TURBO_TELEMETRY_DISABLED=1
WORKDIR /source
COPY . .
RUN npm install --global "$(node -p "require('./package.json').packageManager")" \
  && pnpm install --frozen-lockfile \
  && pnpm build
# The bundles hold all of our own code, so they need only the root package's dependencies.
WORKDIR /app
RUN cp /source/package.json /source/pnpm-lock.yaml /source/pnpm-workspace.yaml . \
  && pnpm install --prod --frozen-lockfile --ignore-scripts \
  && for app in cli h5 admin gate; do mkdir -p "apps/$app" && cp -r "/source/apps/$app/dist" "apps/$app/" || exit 1; done \
  && chmod +x apps/cli/dist/frontrow.js

FROM node:20.19-bookworm-slim
ENV NODE_ENV=production FRONTROW_HOST=0.0.0.0 FRONTROW_METRICS_PORT=9464
WORKDIR /app
COPY --from=build /app .
# The image's "node" user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000 9464
ENTRYPOINT ["/app/apps/cli/dist/frontrow.js"]
