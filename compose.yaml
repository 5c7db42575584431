x-site: &site
  build: .
  restart: unless-stopped
  init: true
  environment:
    DATABASE_URL: postgresql://puzzlesite:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgres/puzzlesite
    REDIS_URL: redis://redis:6379/0
    PUZZLESITE_URL: ${PUZZLESITE_URL:-}
    # A proxy on the host arrives through Docker's gateway. Only the host can reach the published port.
    PUZZLESITE_PROXY: "*"
  volumes:
    - site:/data

services:
  web:
    <<: *site
    ports:
      - 127.0.0.1:8000:8000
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
