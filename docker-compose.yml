# Production mode on one machine. docs/operations.md has the steps.
name: forecourt

x-process: &process
  image: forecourt
  build: .
  restart: unless-stopped
  init: true
  depends_on:
    mongodb: { condition: service_healthy }
    redis: { condition: service_healthy }
  healthcheck: &healthcheck
    test:
      - CMD
      - node
      - -e
      - "fetch('http://127.0.0.1:3001/health/ready').then((answer) => process.exit(Number(!answer.ok)))"
    interval: 10s
    start_period: 30s

x-shared-settings: &shared-settings
  PUBLIC_URL: ${PUBLIC_URL:?Set it in .env to the address that people open}
  REDIS_URL: redis://redis:6379

x-service-settings: &service-settings
  <<: *shared-settings
  MONGO_URL: mongodb://mongodb:27017/?replicaSet=rs0
  JWT_PUBLIC_KEY: ${JWT_PUBLIC_KEY:?Write the output of forecourt secrets to .env}
  ENCRYPTION_KEY: ${ENCRYPTION_KEY:?}
  INTERNAL_TOKEN_HASHES: ${INTERNAL_TOKEN_HASHES:?}

x-mail-settings: &mail-settings
  SMTP_URL: ${SMTP_URL:?Set it in .env to your mail server}
  MAIL_FROM: ${MAIL_FROM:?Set it in .env to the sender of your mail}

services:
  gateway:
    <<: *process
    command: [serve, gateway]
    ports: ['${PORT:-3000}:3000']
    environment:
      <<: *shared-settings
      CORS_ORIGINS: ${CORS_ORIGINS:-}
      RATE_LIMITS: ${RATE_LIMITS:-}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
      TERMS_FILE: ${TERMS_FILE:-}
      EULA_FILE: ${EULA_FILE:-}
      PRIVACY_FILE: ${PRIVACY_FILE:-}
      PROMO_VIDEO_FILE: ${PROMO_VIDEO_FILE:-}
    volumes: ['./site:/site:ro']
    healthcheck:
      <<: *healthcheck
      test:
        - CMD
        - node
        - -e
        - "fetch('http://127.0.0.1:3000/health/ready').then((answer) => process.exit(Number(!answer.ok)))"

  auth:
    <<: *process
    command: [serve, auth]
    environment:
      <<: [*service-settings, *mail-settings]
      INTERNAL_TOKEN: ${AUTH_TOKEN:?}
      JWT_PRIVATE_KEY: ${JWT_PRIVATE_KEY:?}
      GEOCODING_API_KEY: ${GEOCODING_API_KEY:-}

  vehicles:
    <<: *process
    command: [serve, vehicles]
    environment:
      <<: *service-settings
      INTERNAL_TOKEN: ${VEHICLES_TOKEN:?}
      S3_BUCKET: ${S3_BUCKET:-}
      S3_REGION: ${S3_REGION:-}
      S3_ENDPOINT: ${S3_ENDPOINT:-}
      S3_FORCE_PATH_STYLE: ${S3_FORCE_PATH_STYLE:-}
      AWS_ACCESS_KEY_ID: ${AWS_ACCESS_KEY_ID:-}
      AWS_SECRET_ACCESS_KEY: ${AWS_SECRET_ACCESS_KEY:-}
      FEED_PHOTOS: ${FEED_PHOTOS:-}
      OUTBOUND_ALLOW_HOSTS: ${OUTBOUND_ALLOW_HOSTS:-}
      VIN_PROVIDER: ${VIN_PROVIDER:-}
      VIN_PROVIDER_URL: ${VIN_PROVIDER_URL:-}
      VIN_PROVIDER_KEY: ${VIN_PROVIDER_KEY:-}
    volumes: [uploads:/uploads]

  vehicles-worker:
    <<: *process
    command: [serve, vehicles-worker]
    environment:
      <<: *service-settings
      INTERNAL_TOKEN: ${VEHICLES_TOKEN:?}
      OUTBOUND_ALLOW_HOSTS: ${OUTBOUND_ALLOW_HOSTS:-}

  offers-chat:
    <<: *process
    command: [serve, offers-chat]
    environment:
      <<: [*service-settings, *mail-settings]
      INTERNAL_TOKEN: ${OFFERS_CHAT_TOKEN:?}

  subscriptions:
    <<: *process
    command: [serve, subscriptions]
    environment:
      <<: *service-settings
      INTERNAL_TOKEN: ${SUBSCRIPTIONS_TOKEN:?}
      STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY:-}
      STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:-}
      STRIPE_PUBLISHABLE_KEY: ${STRIPE_PUBLISHABLE_KEY:-}
      BILLING_CURRENCY: ${BILLING_CURRENCY:-}
      BILLING_RECONCILE_SECONDS: ${BILLING_RECONCILE_SECONDS:-}

  # docker compose run --rm cli create-operator you@example.com
  cli:
    image: forecourt
    profiles: [tools]
    environment:
      INTERNAL_TOKEN: ${CLI_TOKEN:?}

  mongodb:
    image: mongo:8.0
    command: [--replSet, rs0, --bind_ip_all, --quiet]
    restart: unless-stopped
    volumes: [mongodb:/data/db]
    # Transactions need a replica set, so the first check also initiates one.
    healthcheck:
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - >-
          try { rs.status() } catch { rs.initiate({ _id: 'rs0', members: [{ _id: 0, host: 'mongodb:27017' }] }) };
          quit(db.hello().isWritablePrimary ? 0 : 1)
      interval: 5s
      start_period: 30s

  # No volume: whatever Redis holds is rebuilt from MongoDB.
  redis:
    image: redis:7
    command: [redis-server, --save, '', --maxmemory-policy, noeviction]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  mongodb:
  uploads:
