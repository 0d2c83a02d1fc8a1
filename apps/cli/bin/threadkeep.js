#!/usr/bin/env node
// Apart from dist, so that package managers can link the command before the first build.
import "../dist/main.js";
