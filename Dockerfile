FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --include=dev --no-audit && npm pack --pack-destination /tmp

FROM node:24-slim
RUN --mount=from=build,source=/tmp,target=/packed \
  npm install --global --no-audit /packed/dodeca-*.tgz \
  && npm cache clean --force \
  && install -d -o node -g node -m 700 /data
USER node
ENV NODE_ENV=production DODECA_HOST=0.0.0.0 DODECA_PORT=4120 DODECA_DATA=/data
VOLUME /data
EXPOSE 4120
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.DODECA_PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["dodeca"]
CMD ["serve"]
