packages:
  - packages/*
  - apps/*
  - tooling/*

verifyDepsBeforeRun: install
# Scripts mean the same on Windows.
shellEmulator: true

allowBuilds:
  better-sqlite3: true
  esbuild: false

overrides:
  # An optional peer that only the server's dependencies bring. With it, the workspace holds two copies of LangChain.
  langsmith>ws: "-"

peerDependencyRules:
  allowedVersions:
    # Only its schema parser uses TypeScript's API, and the server never calls that.
    "@langchain/langgraph-api>typescript": "7"

# For development only. What a published package depends on is spelt out in it, because a git install has no catalog.
catalog:
  "@hono/node-server": ~2.1.13
  "@langchain/core": ^1.5.1
  "@langchain/langgraph": ^1.7.5
  "@langchain/langgraph-checkpoint": ^1.2.3
  "@langchain/langgraph-checkpoint-postgres": ^1.2.0
  "@langchain/langgraph-checkpoint-sqlite": ^1.0.4
  "@langchain/langgraph-checkpoint-validation": ^1.1.1
  "@langchain/langgraph-sdk": ^1.17.0
  "@types/better-sqlite3": ^7.6.13
  "@types/pg": ^8.23.1
  better-sqlite3: ^12.11.0
  fast-check: ^4.0.0
  hono: ^4.13.28
  kysely: ^0.28.21
  langchain: ^1.6.7
  mysql2: ^3.27.0
  pg: ^8.23.1
  vitest: ^4.1.12
  zod: ^4.6.7
