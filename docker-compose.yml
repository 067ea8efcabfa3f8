# Gamemaster with PostgreSQL and Redis. Put SECRET_KEY, POSTGRES_PASSWORD and SITE_URL in .env:
# docs/hosting.md has the steps and every other setting. It needs Compose 2.24 or later.
name: gamemaster

x-environment: &environment
  SECRET_KEY: ${SECRET_KEY:?put a long random SECRET_KEY in .env}
  DATABASE_URL: postgres://gamemaster:${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}@db/gamemaster
  REDIS_URL: redis://redis/0

x-product: &product
  build: .
  env_file:
    - path: .env
      required: false
  environment: *environment
  volumes:
    - data:/data
  init: true
  restart: unless-stopped
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-patience: &patience
  interval: 30s
  timeout: 20s
  start_period: 60s

services:
  db:
    # With its base system, since another one may sort text differently and so spoil the indexes.
    image: postgres:15-trixie
    environment:
      POSTGRES_USER: gamemaster
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gamemaster]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    # It holds nothing that the database lacks, so it saves nothing, and cached pages give way when it is full.
    command: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, volatile-lru]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  migrate:
    <<: *product
    command: [python, manage.py, migrate, --no-input]
    restart: "no"
    depends_on:
      db:
        condition: service_healthy

  web:
    <<: *product
    command: [python, manage.py, serve, --host=0.0.0.0]
    environment:
      <<: *environment
      PORT: "8000" # where the health check asks
      WEB_CONCURRENCY: ${WEB_CONCURRENCY:-2}
    ports:
      - ${LISTEN:-127.0.0.1:8000}:8000
    healthcheck:
      <<: *patience
      test:
        - CMD
        - python
        - -c
        - import http.client as h, os; c = h.HTTPConnection("127.0.0.1", os.environ["PORT"]); c.request("GET", "/health/"); assert c.getresponse().status == 200

  worker:
    <<: *product
    command: [celery, --app=gamemaster, worker, --without-gossip, --without-mingle]
    stop_grace_period: 60s
    healthcheck:
      <<: *patience
      test: [CMD, celery, --app=gamemaster, inspect, ping, --timeout=5]

  beat:
    <<: *product
    command: [celery, --app=gamemaster, beat]
    healthcheck:
      <<: *patience
      test: [CMD, python, manage.py, check_sweep]

volumes:
  database:
  data:
