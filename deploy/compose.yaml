# Runs two servers behind nginx, sharing one PostgreSQL database. See docs/deployment.md.
name: lab-arcade

x-server: &server
  build: ..
  restart: unless-stopped
  environment:
    SPRING_DATASOURCE_URL: jdbc:postgresql://database/arcade
    SPRING_DATASOURCE_USERNAME: arcade
    SPRING_DATASOURCE_PASSWORD: ${DATABASE_PASSWORD:?Put DATABASE_PASSWORD=... into deploy/.env}
    ARCADE_TEACHER_KEY: ${ARCADE_TEACHER_KEY:-}
    ARCADE_PUBLIC_URL: ${ARCADE_PUBLIC_URL:-}
    # Trust only the proxy's address and not the whole subnet, because Docker can make any client appear to come from
    # the gateway, 172.28.0.1.
    ARCADE_TRUSTED_PROXIES: ${ARCADE_TRUSTED_PROXIES:-172.28.0.200/32}
  depends_on:
    database:
      condition: service_healthy

services:
  one: *server
  two: *server

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: arcade
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, arcade]
      interval: 2s
      retries: 30

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - "${PUBLISH:-8080}:80"
    networks:
      default:
        ipv4_address: 172.28.0.200
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on: [one, two]

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24

volumes:
  database:
