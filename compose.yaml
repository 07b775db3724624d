# Two replicas on Postgres and Temporal. See "Containers" in docs/operations.md for how far this has been checked.
#   AGENT_FOLDER=./my-agent POSTGRES_PASSWORD=... docker compose up --build
services:
  agent:
    build: .
    command: [agent.py, --temporal, "temporal:7233", --token-file, /run/secrets/tokens, --console]
    environment:
      TEASHI_DB: postgresql://teashi@postgres/teashi
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for Postgres}
    # The model and its key.
    env_file:
      - path: ${AGENT_FOLDER:?name the folder that holds agent.py and tokens.txt}/.env
        required: false
    volumes: ["${AGENT_FOLDER}:/agent:ro"]
    secrets: [tokens]
    # On loopback, since teashi has no TLS. Put your proxy in front of these two ports.
    ports: ["127.0.0.1:8000-8001:8000"]
    deploy: { replicas: 2 }
    depends_on:
      postgres: { condition: service_healthy }
      temporal: { condition: service_healthy }
    # Running tasks get 10 seconds before they are left to the other replica.
    stop_grace_period: 20s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: teashi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, teashi]
      interval: 2s
      retries: 30
    restart: unless-stopped

  # The development server, which forgets everything when it restarts. No task is lost by that, since Postgres has them.
  temporal:
    image: temporalio/temporal:1.7.0
    command: [server, start-dev, --ip, 0.0.0.0, --headless]
    healthcheck:
      test: [CMD, temporal, operator, namespace, describe, -n, default, --address, "127.0.0.1:7233"]
      interval: 5s
      retries: 30
    restart: unless-stopped

secrets:
  tokens:
    file: ${AGENT_FOLDER}/tokens.txt

volumes:
  postgres:
