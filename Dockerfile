FROM node:22-bookworm-slim AS base
WORKDIR /app
COPY package.json package-lock.json ./

FROM base AS build
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY nest-cli.json tsconfig.json tsconfig.build.json tsconfig.sdk.json ./
COPY .scripts/bundle.mjs .scripts/licences.mjs .scripts/
COPY apps apps
COPY libs libs
COPY docs/samples docs/samples
RUN npm run build

FROM base AS dependencies
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund
ARG MILVUS
RUN test -z "$MILVUS" \
  || npm install --omit=dev --no-save --ignore-scripts --no-audit --no-fund @zilliz/milvus2-sdk-node@3

FROM base
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY migrations/mysql migrations/mysql
COPY migrations/sqlite migrations/sqlite
COPY docs/samples docs/samples
COPY LICENSE ./
# The code stays root's, so the server can write to its data folder and not to itself.
RUN chmod +x dist/programs/cli.js \
  && ln -s /app/dist/programs/cli.js /usr/local/bin/imprimatur \
  && install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
CMD ["imprimatur", "serve"]
