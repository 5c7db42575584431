x-site: &site
  build: .
  restart: unless-stopped
  init: true
  environment:
    DATABASE_URL: postgresql://puzzlesite:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgres/puzzlesite
    REDIS_URL: redis://redis:6379/0
    # A proxy on the host arrives through Docker's gateway. Only the host can reach the published port.
    PUZZLESITE_PROXY: ${PUZZLESITE_PROXY:-*}
    # A name with no value takes it from the shell, or from .env beside this file.
    PUZZLESITE_URL:
    PUZZLESITE_ALLOWED_HOSTS:
    PUZZLESITE_SECRET_KEY:
    PUZZLESITE_PROCESSES:
    PUZZLESITE_RATE_LIMIT:
    PUZZLESITE_PICTURE_MB:
    PUZZLESITE_FONT_DIR:
    PUZZLESITE_LANGUAGE:
    PUZZLESITE_DEBUG:
    PUZZLESITE_SIGNUP:
    PUZZLESITE_SIGNUP_DOMAINS:
    PUZZLESITE_MAIL_HOST:
    PUZZLESITE_MAIL_PORT:
    PUZZLESITE_MAIL_USER:
    PUZZLESITE_MAIL_PASSWORD:
    PUZZLESITE_MAIL_FROM:
    PUZZLESITE_MAIL_TLS:
    PUZZLESITE_GOOGLE_CLIENT_ID:
    PUZZLESITE_GOOGLE_SECRET:
    PUZZLESITE_MICROSOFT_CLIENT_ID:
    PUZZLESITE_MICROSOFT_SECRET:
    PUZZLESITE_MICROSOFT_TENANT:
    PUZZLESITE_MICROSOFT_URL:
    PUZZLESITE_OIDC_CLIENT_ID:
    PUZZLESITE_OIDC_SECRET:
    PUZZLESITE_OIDC_URL:
    PUZZLESITE_OIDC_NAME:
    IDEAS_BASE_URL:
    IDEAS_MODEL:
    IDEAS_API_KEY:
    IDEAS_TIMEOUT:
  volumes:
    - site:/data

services:
  web:
    <<: *site
    ports:
      - 127.0.0.1:${PORT:-8000}:8000
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *site
    command: ["puzzlesite", "worker"]
    depends_on:
      web:
        condition: service_healthy # It has migrated the database.
      redis:
        condition: service_started

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: ["redis-server", "--save", ""] # A lost message costs a teacher a few seconds and nothing else.

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: puzzlesite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=puzzlesite"]
      interval: 5s

volumes:
  database:
  site:
