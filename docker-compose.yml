# Start:            docker compose up --build --wait
# The admin token:  docker compose exec app cat /data/admin-token
# With two workers: COMPOSE_PROFILES=workers docker compose up --build --wait
# Settings come from .env (see .env.example). None is needed.
name: imprimatur

x-imprimatur: &imprimatur
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 2m
  env_file:
    - path: .env
      required: false
  extra_hosts:
    - host.docker.internal:host-gateway
  networks: [default, store]
  volumes:
    # Holds the key that the log is signed with. Back it up together with MySQL's volume.
    - data:/data
    - credentials:/credentials:ro
  # The health check is the image's own.

# These win over .env, which may describe a run outside Docker.
x-settings: &settings
  HOST: 0.0.0.0
  PORT: 3000
  DATA_DIR: /data
  MYSQL_ADDRESS: mysql:3306
  MYSQL_DATABASE: imprimatur
  MYSQL_USERNAME: imprimatur
  MYSQL_PASSWORD: ''
  MYSQL_PASSWORD_FILE: /credentials/mysql-password
  # Nothing else can reach the network `store`.
  MYSQL_TLS: 'false'
  # These name files that are not in the container.
  MYSQL_TLS_CA_FILE: ''
  PROFILE: ''
  REDIS_URL: ${COMPOSE_PROFILES:+redis://valkey:6379}
  SHUTDOWN_GRACE_MS: 110000

services:
  # Keeps MYSQL_PASSWORD, or else a random password, at first start. So there is no default one.
  password:
    image: mysql:8.4
    network_mode: none
    environment:
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:-}
    entrypoint:
      - sh
      - -ec
      - |
        test -s /credentials/mysql-password && exit
        random=$$(head -c 24 /dev/urandom | base64)
        printf %s "$${MYSQL_PASSWORD:-$$random}" > /credentials/mysql-password
    volumes:
      - credentials:/credentials

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    depends_on:
      password:
        condition: service_completed_successfully
    environment:
      MYSQL_DATABASE: imprimatur
      MYSQL_USER: imprimatur
      MYSQL_PASSWORD_FILE: /credentials/mysql-password
      # The image prints this password in its log, so root may not come in over the network.
      MYSQL_RANDOM_ROOT_PASSWORD: 'yes'
      MYSQL_ROOT_HOST: localhost
    networks: [store]
    volumes:
      - mysql:/var/lib/mysql
      - credentials:/credentials:ro
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket too.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1, --silent]
      interval: 5s
      timeout: 5s
      retries: 5
      start_period: 120s

  app:
    <<: *imprimatur
    command: imprimatur serve ${COMPOSE_PROFILES:+--no-tasks --no-projections}
    depends_on:
      mysql:
        condition: service_healthy
    ports:
      - 127.0.0.1:${PORT:-3000}:3000
    environment: *settings

  valkey:
    profiles: [workers]
    image: valkey/valkey:8
    restart: unless-stopped
    # It holds only hints and leases, so it saves nothing.
    command: [valkey-server, --save, '', --maxmemory-policy, noeviction]
    networks: [store]
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s

  worker:
    <<: *imprimatur
    profiles: [workers]
    command: imprimatur worker
    deploy:
      replicas: 2
    depends_on:
      mysql:
        condition: service_healthy
      valkey:
        condition: service_healthy
    environment:
      <<: *settings
      WORKER_PORT: 3000

networks:
  store:
    internal: true

volumes:
  credentials:
  data:
  mysql:
