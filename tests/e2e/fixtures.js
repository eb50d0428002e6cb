import { test as base, expect } from '@playwright/test';
import { rmSync } from 'node:fs';
import { axeOn, violationsBy } from '../support/axe.js';
import { clientFor, signIn } from '../support/client.js';
import { scratchFolder } from '../support/folders.js';
import { copyDemoFor } from '../support/seededDemo.js';
import { startOn } from '../support/storage.js';
import { runCommand } from '../support/serverProcess.js';
import { NEW_BROWSER, openKeptPage } from './keptPage.js';

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The demo within the test's own process, which starts several times faster than the command does. */
function serveHere(env) {
  const started = startOn({ PORT: '0', ...env });
  return { ready: async () => (await started).url, stop: async () => (await started).stop() };
}

/** With `args`, and after a restart, the site is the built command. */
export async function startSite({ args, env } = {}) {
  const folder = scratchFolder();
  if (!args) await copyDemoFor({ DATA_DIR: folder, ...env });
  let server = args
    ? runCommand(args, { DATA_DIR: folder, ...env })
    : serveHere({ DATA_DIR: folder, ...env });
  const url = await server.ready();
  return {
    url,
    folder,
    guest: clientFor(url),
    output: () => server.output(),
    as: (account) => signIn(url, account.includes('@') ? account : `${account}@demo.test`),
    async restart(changes = {}) {
      await server.stop('SIGKILL');
      server = runCommand(args ?? ['serve', '--demo'], {
        DATA_DIR: folder,
        ...changes,
        PORT: new URL(url).port,
      });
      await server.ready();
    },
    async remove() {
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The browser logs every refused or dropped request. Tests look at those on the screen instead. */
const FAILED_REQUEST = /^Failed to load resource/;

/** A browser caches by address, so a worker's sites share one. It is below those that systems give for port 0. */
const PORT = String(20_000 + (process.pid % 10_000));

/** The worker's pages by kind of device, while no test has them. */
const keptPages = new Map();

export const test = base.extend({
  siteOptions: [{}, { option: true }],
  /** Each test has a demo site of its own. */
  async site({ siteOptions, browser }, use) {
    const site = await startSite({ ...siteOptions, env: { PORT, ...siteOptions.env } });
    await use(site);
    // A second device that a test opened would go on polling through all the later tests.
    const kept = [...keptPages.values()].map(({ context }) => context);
    for (const context of browser.contexts()) if (!kept.includes(context)) await context.close();
    await site.remove();
  },
  baseURL: ({ site }, use) => use(site.url),
  admin: async ({ site }, use) => use(await site.as('admin')),

  /** Another option that a test sets must join these, or the kept page would ignore it. */
  async device(
    { baseURL, colorScheme, contextOptions, hasTouch, isMobile, locale, permissions, timezoneId },
    use,
  ) {
    await use(
      JSON.stringify([
        baseURL,
        colorScheme,
        contextOptions,
        hasTouch,
        isMobile,
        locale,
        permissions,
        timezoneId,
      ]),
    );
  },
  async context({ browser, device, viewport, serviceWorkers }, use, { tags }) {
    if (tags.includes(NEW_BROWSER) || serviceWorkers === 'allow') return use(await browser.newContext());
    const kept = keptPages.get(device) ?? (await openKeptPage(browser));
    keptPages.delete(device);
    await kept.page.setViewportSize(viewport);
    await use(kept.context);
    await kept.reset();
    keptPages.set(device, kept);
  },

  /** Any error in the console fails the test, a Content-Security-Policy violation among them. */
  async page({ context }, use) {
    const page = context.pages()[0] ?? (await context.newPage());
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on(
      'console',
      (message) =>
        message.type() === 'error' && !FAILED_REQUEST.test(message.text()) && errors.push(message.text()),
    );
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Opens an address as the user of an API client. */
export async function visit(page, client, address) {
  const script = await page.addInitScript(
    (token) => localStorage.setItem('neorelay.token', token),
    client.token,
  );
  await page.goto(address);
  await script.dispose();
}

export const field = (scope, path) => scope.locator(`[data-path="${path}"]`);
export const box = (scope, path) => field(scope, path).locator('input, textarea, select').first();
export const option = (scope, path, code) => field(scope, path).locator(`input[value="${code}"]`);
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const dialog = (page) => page.getByRole('dialog').last();
export const toast = (page, words) => page.locator('.bp6-toast', { hasText: words });
export const row = (page, words) => page.getByRole('row').filter({ hasText: words });

export async function save(page) {
  await Promise.all([
    page.waitForResponse(
      (response) => ['PUT', 'PATCH'].includes(response.request().method()) && response.ok(),
    ),
    button(page, '儲存').click(),
  ]);
  await expect(page.getByText('有尚未儲存的修改')).toBeHidden();
}

export const sidewaysScrollOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** What axe finds against WCAG 2.2 AA, a line for each rule. */
export async function violationsOn(page) {
  const violations = await violationsBy((await axeOn(page)).exclude('.bp6-toast-container'), page);
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`,
  );
}

export async function expectUsable(page) {
  await expect(page.locator('.loading')).toHaveCount(0);
  expect(await sidewaysScrollOf(page)).toBe(0);
  expect(await violationsOn(page)).toEqual([]);
}
