// Runs the API tests, and then the browser tests with the unit tests beside them, which use the time that those spend waiting.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { run } from './run.js';

run('vitest run --project api');

// Each further worker would load the code again.
const units = spawn('vitest run --project !api 2>&1', {
  shell: true,
  stdio: ['ignore', 'pipe', 'inherit'],
  env: { ...process.env, VITEST_MAX_WORKERS: '1' },
});
const browser = spawn('playwright test', { shell: true, stdio: 'inherit' });
const [report, ...endings] = await Promise.all([
  text(units.stdout),
  once(units, 'close'),
  once(browser, 'close'),
]);

console.log(report);
if (endings.some(([code]) => code !== 0)) {
  console.error('Some tests failed. The unit tests are reported last, and the browser tests before them.');
  process.exitCode = 1;
}
