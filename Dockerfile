# One image for every process: `serve <process>` picks which.
FROM node:24-slim AS build
WORKDIR /build
COPY . .
# The install builds. Packing then leaves only what the package ships.
RUN npm ci --no-audit --no-fund
RUN npm pack --ignore-scripts --silent && mkdir release && tar -xzf forecourt-*.tgz -C release --strip-components=1
RUN cp package-lock.json release/ && cd release && npm ci --omit=dev --omit=peer --ignore-scripts --no-audit --no-fund

FROM node:24-slim
# Without the last, glibc keeps for each thread the most that a photo or a password ever needed.
ENV NODE_ENV=production UPLOADS_DIR=/uploads MALLOC_ARENA_MAX=2
WORKDIR /app
# Owned by root, so that a process cannot change its own code.
COPY --from=build /build/release .
# A new volume takes the owner of the folder that it is mounted on.
RUN install -d -o node -g node /uploads /backups /data
# By number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
ENTRYPOINT ["node", "bin/forecourt.js"]
CMD ["help"]
