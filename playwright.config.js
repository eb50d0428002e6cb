import { defineConfig } from '@playwright/test';
import { setFlagsFromString } from 'node:v8';
import { launchOptions } from './scripts/chromium.js';
import {
  lightenThisProcess,
  LIGHTER_CHROMIUM,
  LIGHTER_COLLECTOR,
  LIGHTER_COMMAND,
  LIGHTER_NODE,
  WITHOUT_PIXELS,
} from './scripts/lighterTests.js';

// Each worker reads this file first.
for (const flag of LIGHTER_NODE) setFlagsFromString(flag);
process.env.COMMAND_NODE_FLAGS = LIGHTER_COMMAND;
// The workers are started with these.
process.execArgv.push(...LIGHTER_COLLECTOR);
lightenThisProcess();

const takesPictures = Boolean(process.env.PICTURES);

export default defineConfig({
  testDir: 'tests/e2e',
  // One more than the cores of a small machine, since a test spends part of its time waiting.
  workers: 3,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    launchOptions: launchOptions(...LIGHTER_CHROMIUM, ...(takesPictures ? [] : WITHOUT_PIXELS)),
    viewport: { width: 1440, height: 900 },
    // Neither the site's zone nor the server's, so that a time taken from the wrong clock shows.
    timezoneId: 'America/Los_Angeles',
    contextOptions: { reducedMotion: 'reduce' },
    // Requests that a worker makes would pass by page.route. Only its own tests let it in.
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    screenshot: takesPictures ? 'only-on-failure' : 'off',
  },
});
