# One image for every service: `greenroom serve NAME`. BASE is any Debian-like image with Python 3.11 to 3.13.
ARG BASE=docker.io/library/python:3.12-slim

FROM ${BASE} AS build
RUN python3 -m venv /opt/uv && /opt/uv/bin/pip install --no-cache-dir uv
WORKDIR /src
COPY . .
# py-rattler only installs a laptop's stores.
RUN UV_PROJECT_ENVIRONMENT=/opt/greenroom /opt/uv/bin/uv sync --locked --no-dev --no-editable --no-cache \
    --no-managed-python --compile-bytecode --no-install-package py-rattler

FROM ${BASE}
COPY --from=build /opt/greenroom /opt/greenroom
RUN install -d -o 10001 -g 10001 /cache
# Only /cache and /tmp are ever written to.
ENV PATH=/opt/greenroom/bin:$PATH HOME=/tmp GREENROOM_CACHE_DIR=/cache GREENROOM_HOST=0.0.0.0
USER 10001:10001
ENTRYPOINT ["greenroom"]
