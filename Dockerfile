# maze-grader, with the compiler and the sandbox that it needs.
FROM debian:trixie-slim

RUN apt-get update -q \
  && DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends \
    g++ make bubblewrap nodejs npm ca-certificates git \
  && rm -rf /var/lib/apt/lists/*

COPY . /opt/package/

# A checkout of the source has a lock file and builds itself. A packed copy is already built.
RUN cd /opt/package \
  && if [ -f package-lock.json ]; then npm ci --include=dev; \
    else npm install --omit=dev --ignore-scripts --no-package-lock; fi \
  && rm -rf /root/.npm \
  && chmod -R a+rX . \
  && chmod a+x dist/cli/bin.js \
  && ln -s /opt/package/dist/cli/bin.js /usr/local/bin/grade

ENV MAZE_GRADER_CONTAINER=1
