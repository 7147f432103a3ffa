# SCOREBOOK_DB_PASSWORD=... docker compose up
# The admin token is then shown by: docker compose exec scorebook cat /data/admin.token
services:
  scorebook:
    build: .
    environment:
      SCOREBOOK_DB: jdbc:postgresql://postgres/scorebook?user=scorebook
      SCOREBOOK_DB_PASSWORD: ${SCOREBOOK_DB_PASSWORD:?choose a password for the database}
      SCOREBOOK_ZONE: ${SCOREBOOK_ZONE:-UTC}
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - keys:/data
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: scorebook
      POSTGRES_DB: scorebook
      POSTGRES_PASSWORD: ${SCOREBOOK_DB_PASSWORD:?choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start answers on its socket before it is ready.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, scorebook]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  keys:
  postgres:
