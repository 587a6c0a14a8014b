# Two nodes on PostgreSQL, behind Caddy with HTTPS. docs/host/deploying.md says how to start it.

x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    DODECA_DATABASE_URL: postgres://dodeca:${DATABASE_PASSWORD:?}@database/dodeca
    DODECA_PUBLIC_URL: https://${DOMAIN:?}
    DODECA_TRUST_PROXY: 1
  volumes:
    - backups:/data
  depends_on:
    database: { condition: service_healthy }

services:
  node-1: *node
  node-2: *node

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: dodeca
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dodeca]
      interval: 2s
      retries: 30

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    configs:
      - { source: caddyfile, target: /etc/caddy/Caddyfile }
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      ${DOMAIN:?} {
        reverse_proxy node-1:4120 node-2:4120 {
          lb_policy cookie
          lb_try_duration 5s
          health_uri /healthz
          health_interval 2s
        }
      }

volumes:
  backups:
  certificates:
  database:
