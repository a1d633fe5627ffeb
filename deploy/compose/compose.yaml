# One host, behind HTTPS. Put HOST, SERVICE_SECRET and STORE_PASSWORD in a .env file beside this one.
name: greenroom

x-settings: &settings
  GREENROOM_SERVICE_SECRET: ${SERVICE_SECRET:?set it to a long random value}
  GREENROOM_REDIS_URL: redis://:${STORE_PASSWORD:?set it to a long random hex value}@redis:6379/0
  GREENROOM_MONGODB_URL: mongodb://greenroom:${STORE_PASSWORD}@mongodb:27017/?authSource=admin
  GREENROOM_AMQP_URL: amqp://greenroom:${STORE_PASSWORD}@rabbitmq:5672/
  GREENROOM_PUBLIC_URL: https://${HOST:?set it to the name that people will open}
  GREENROOM_ALLOWED_HOSTS: '["${HOST}"]'
  GREENROOM_TRUSTED_PROXIES: '["172.30.7.0/24"]'
  GREENROOM_EXAMINER: ${EXAMINER:-on}
  GREENROOM_METRICS_PORT: "9090"

x-service: &service
  image: greenroom:0.1.0
  pull_policy: never
  environment: *settings
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  volumes: [models:/cache, /tmp]
  depends_on:
    prefetch: { condition: service_completed_successfully }

services:
  prefetch:
    <<: *service
    build: { context: ../.., dockerfile: Containerfile }
    pull_policy: build
    command: [prefetch, --no-stores, --no-examiner]
    restart: "no"
    depends_on: {}
  gateway: { <<: *service, command: [serve, gateway], networks: [default, edge] }
  accounts: { <<: *service, command: [serve, accounts] }
  aigateway: { <<: *service, command: [serve, aigateway] }
  asr: { <<: *service, command: [serve, asr] }
  compensator: { <<: *service, command: [serve, compensator] }
  documents: { <<: *service, command: [serve, documents] }
  # Downloads its model while the rest already works. Put EXAMINER=off in .env on a small host.
  examiner: { <<: *service, command: [serve, examiner] }
  interview: { <<: *service, command: [serve, interview] }
  runtime: { <<: *service, command: [serve, runtime] }

  # Gets a certificate for HOST by itself, and streams WebSocket and SSE as they are.
  proxy:
    image: docker.io/library/caddy:2
    command: [caddy, reverse-proxy, --from, "${HOST}", --to, "gateway:8000"]
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    networks: [edge]
    volumes: [certificates:/data]

  redis:
    image: docker.io/library/redis:8
    command: [redis-server, --requirepass, "${STORE_PASSWORD}"]
    restart: unless-stopped
    volumes: [redis:/data]
  mongodb:
    image: docker.io/library/mongo:8.0
    # The log of slow operations would quote the documents written.
    command: [--slowms=2000000000]
    environment: { MONGO_INITDB_ROOT_USERNAME: greenroom, MONGO_INITDB_ROOT_PASSWORD: "${STORE_PASSWORD}" }
    restart: unless-stopped
    volumes: [mongodb:/data/db]
  rabbitmq:
    image: docker.io/library/rabbitmq:4.2
    # Its data folder is named after the host, so a new name would lose queued turns.
    hostname: rabbitmq
    environment: { RABBITMQ_DEFAULT_USER: greenroom, RABBITMQ_DEFAULT_PASS: "${STORE_PASSWORD}" }
    restart: unless-stopped
    volumes: [rabbitmq:/var/lib/rabbitmq]

networks:
  edge:
    ipam:
      config: [{ subnet: 172.30.7.0/24 }]

volumes: { certificates: {}, models: {}, mongodb: {}, rabbitmq: {}, redis: {} }
