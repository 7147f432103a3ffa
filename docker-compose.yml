# One server:             SCOREBOOK_DB_PASSWORD=... SCOREBOOK_ZONE=Asia/Seoul docker compose up
# On the internet:        SCOREBOOK_DOMAIN=scores.example docker compose --profile domain up internet
# Two behind a proxy:     docker compose --profile cluster up proxy       (docs/operating.md has its settings)
x-settings: &settings
  SCOREBOOK_DB: jdbc:postgresql://postgres/scorebook?user=scorebook
  SCOREBOOK_DB_PASSWORD: ${SCOREBOOK_DB_PASSWORD:?choose a password for the database}
  # A container is in UTC, where one evening's games can fall on two days.
  SCOREBOOK_ZONE: ${SCOREBOOK_ZONE:?name the time zone of the club, such as Asia/Seoul}
  SCOREBOOK_PUBLIC: ${SCOREBOOK_PUBLIC:-false}
  SCOREBOOK_PRIVATE: ${SCOREBOOK_PRIVATE:-false}
  # A folder in the container, or off. The default is on the volume "backups".
  SCOREBOOK_BACKUPS: ${SCOREBOOK_BACKUPS:-/data/backups}
  # The address for links. A container's own cannot be reached from outside.
  SCOREBOOK_URL: ${SCOREBOOK_URL:-http://127.0.0.1:8080}
  SCOREBOOK_ORIGINS: ${SCOREBOOK_ORIGINS:-}
  # The proxy below, and no other, may say whom a request is from.
  SCOREBOOK_PROXIES: ${SCOREBOOK_PROXIES:-172.29.80.2}
  SCOREBOOK_SIGNING_KEY: ${SCOREBOOK_SIGNING_KEY:-}
  SCOREBOOK_ADMIN_TOKEN: ${SCOREBOOK_ADMIN_TOKEN:-}

x-server: &server
  build: .
  environment: *settings
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  # Requests in hand get 10 s to finish.
  stop_grace_period: 20s

x-node: &node
  <<: *server
  profiles: [cluster]
  volumes:
    - backups:/data/backups
  # Without these, each node would make a key of its own. Compose cannot require a variable for one profile only.
  entrypoint:
    - sh
    - -c
    - ': "$${SCOREBOOK_SIGNING_KEY:?is needed}" "$${SCOREBOOK_ADMIN_TOKEN:?is needed}"; exec java @/app/serve.options -jar /app/scorebook.jar serve'

services:
  scorebook:
    <<: *server
    ports:
      - ${SCOREBOOK_LISTEN:-127.0.0.1}:8080:8080
    volumes:
      - keys:/data
      - backups:/data/backups

  # The same server and store, with its own certificate.
  internet:
    <<: *server
    profiles: [domain]
    environment:
      <<: *settings
      SCOREBOOK_DOMAIN: ${SCOREBOOK_DOMAIN:-}
    ports: ["80:80", "443:443"]
    volumes:
      - keys:/data
      - backups:/data/backups

  node-1: *node
  node-2: *node

  proxy:
    image: nginx:stable
    profiles: [cluster]
    ports:
      - ${SCOREBOOK_LISTEN:-127.0.0.1}:8080:8080
    volumes:
      - ./docs/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    networks:
      default:
        ipv4_address: 172.29.80.2
    depends_on: [node-1, node-2]
    restart: unless-stopped

  postgres:
    image: postgres:17
    # Parallel queries and vacuums work in shared memory, of which Docker gives 64 MB. This is a limit, and reserves none.
    shm_size: 1gb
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

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          ip_range: 172.29.80.128/25

volumes:
  backups:
  keys:
  postgres:
