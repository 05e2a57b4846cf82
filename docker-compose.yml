# Start:            docker compose up --build --wait
# The admin token:  docker compose exec app cat /data/admin-token
# Settings come from the environment or .env (see .env.example). None is needed.
name: imprimatur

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
    build: .
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    depends_on:
      mysql:
        condition: service_healthy
    ports:
      - 127.0.0.1:${PORT:-3000}:3000
    environment:
      MYSQL_ADDRESS: mysql:3306
      MYSQL_DATABASE: imprimatur
      MYSQL_USERNAME: imprimatur
      MYSQL_PASSWORD_FILE: /credentials/mysql-password
      # A name with no value is passed on from the environment or .env, if it is set there.
      ADMIN_TOKEN:
      SECRET_KEY:
      PUBLIC_URL:
      SIGN_IN_LINK:
      SESSION_HOURS:
      RATE_LIMIT:
      TRUST_PROXY:
      OIDC_ISSUER:
      OIDC_CLIENT_ID:
      OIDC_CLIENT_SECRET:
      OIDC_LABEL:
      LOG_LEVEL:
      TASK_CONCURRENCY:
      BATCH_CONCURRENCY:
      TASK_TOKEN_BUDGET:
      RETENTION_DAYS:
      SIGNING_KEY_FILE:
      CHECKPOINT_FILE:
      LLM_PROVIDER:
      LLM_PROVIDER_FAST:
      LLM_PROVIDER_STRONG:
      LLM_API_BASE:
      LLM_API_BASE_FAST:
      LLM_API_BASE_STRONG:
      LLM_API_KEY:
      LLM_API_KEY_FAST:
      LLM_API_KEY_STRONG:
      LLM_MODEL:
      LLM_MODEL_FAST:
      LLM_MODEL_STRONG:
      LLM_CONTEXT:
      LLM_CONTEXT_FAST:
      LLM_CONTEXT_STRONG:
      LLM_PRICE:
      LLM_PRICE_FAST:
      LLM_PRICE_STRONG:
      LLM_EXTRA_BODY:
      LLM_EXTRA_BODY_FAST:
      LLM_EXTRA_BODY_STRONG:
      LLM_STRUCTURED:
      LLM_STRUCTURED_FAST:
      LLM_STRUCTURED_STRONG:
      LLM_CONCURRENCY:
      LLM_TIMEOUT_MS:
      LLM_MAX_RETRIES:
      LLM_RETRY_DELAY_MS:
      HTTP_PROXY:
      HTTPS_PROXY:
      NO_PROXY:
    extra_hosts:
      - host.docker.internal:host-gateway
    networks: [default, store]
    volumes:
      # Holds the key that the log is signed with. Back it up together with MySQL's volume.
      - data:/data
      - credentials:/credentials:ro
    # The health check is the image's own.

networks:
  store:
    internal: true

volumes:
  credentials:
  data:
  mysql:
