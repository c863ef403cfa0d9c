FROM node:26-alpine AS build
WORKDIR /app
# Unrestrained, npm alone would fill a server of 512 MB.
ENV NODE_OPTIONS="--max-old-space-size=160 --max-semi-space-size=2"
COPY package.json package-lock.json ./
RUN npm ci --maxsockets=3 --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund
# A checkout made under a strict umask would otherwise be closed to the user node.
RUN chmod -R a+rX dist data languages package.json words.txt
RUN umask 077 && mkdir -p .wordrace/backups

FROM node:26-alpine
WORKDIR /app
ENV NODE_ENV=production
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/data data
COPY --from=build /app/languages languages
COPY --from=build /app/package.json /app/words.txt /app/NOTICES.md /app/LICENSE ./
# The one place that the server writes to. A new volume takes its owner from here.
COPY --from=build --chown=node:node /app/.wordrace .wordrace
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD wget -q -Y off -O /dev/null "http://127.0.0.1:${PORT:-3000}/readyz"
# docs/performance.md says what the flags are for.
CMD ["node", "--v8-pool-size=1", "--max-semi-space-size=4", "--initial-old-space-size=88", \
  "--heap-growing-percent=500", "--no-memory-reducer", "--no-incremental-marking-task", \
  "--disable-warning=ExperimentalWarning", "dist/wordrace.js", "serve"]
