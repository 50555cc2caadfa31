# One image for every process: `serve <process>` picks which.
FROM node:24-slim AS build
WORKDIR /build
COPY . .
# The install builds. Packing then leaves only what the package ships.
RUN npm ci
RUN npm pack --ignore-scripts --silent && mkdir release && tar -xzf forecourt-*.tgz -C release --strip-components=1
RUN cp package-lock.json release/ && cd release && npm ci --omit=dev --omit=peer --ignore-scripts

FROM node:24-slim
ENV NODE_ENV=production UPLOADS_DIR=/uploads
WORKDIR /app
COPY --from=build /build/release .
RUN install -d -o node -g node /uploads
# By number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
ENTRYPOINT ["node", "bin/forecourt.js"]
CMD ["help"]
