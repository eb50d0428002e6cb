import { admit, recordOf, referralBody } from '../support/cases.js';
import { ok } from '../support/client.js';
import { copyOfForms } from '../support/folders.js';
import { cachedOnDevice, keptOnDevice, leaveOnDevice } from './device.js';
import { box, button, expect, field, link, PHONE, row, test as base, visit } from './fixtures.js';
import { startGateway } from './gateway.js';
import { choose, fillReferrer, reachChoice } from './wizardSteps.js';

const test = base.extend({
  async gateway({ site }, use) {
    const gateway = await startGateway(site.url);
    await use(gateway);
    gateway.close();
  },
  baseURL: ({ gateway }, use) => use(gateway.url),
});

const hasWorker = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const entryOf = (page) => page.locator('script[type=module]').getAttribute('src');

async function setSignal(page, gateway, hasSignal) {
  gateway.isCut = !hasSignal;
  await page.context().setOffline(!hasSignal);
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('a referral opens and waits with no signal, and arrives once under a republished form', async ({
      page,
      site,
      gateway,
      admin,
    }) => {
      const referred = () => ok(admin.get('/api/caseManagementAuth', { mom_name: '測試產婦' }));
      await page.goto('/emergency');
      await hasWorker(page);
      const beforeWorker = gateway.asked.slice(0, gateway.asked.indexOf('/sw.js'));
      expect(beforeWorker.filter((address) => address.startsWith('/validators/'))).toHaveLength(3);
      await setSignal(page, gateway, false);
      const browser = await page.context().newCDPSession(page);
      await browser.send('Network.clearBrowserCache');
      const wentOffline = Date.now();

      await page.goto('/emergency');
      // A page that a worker served is told that it is offline only by the next change.
      for (const isOffline of [false, true]) await page.context().setOffline(isOffline);
      await fillReferrer(page, '示範甲婦幼醫院');
      await box(page, 'bbw').fill('-1');
      await box(page, 'mom_name').focus();
      await expect(field(page, 'bbw')).toContainText('必須大於 0');
      await reachChoice(page);
      await choose(page, '開始轉診');
      await expect(page.getByRole('alert')).toContainText(/^\s*尚未送出：請撥打轉診專線.*06-0000000/);
      const { data } = await page.evaluate(async () => (await fetch('/api/site')).json());
      expect(Date.parse(data.now), 'the kept clock runs on').toBeGreaterThan(wentOffline);

      await page.reload();
      await expect(page.locator('.not-sent')).toContainText('系統會持續重試');
      await expect(field(page, 'mom_name')).toContainText('測試產婦');
      const forms = copyOfForms(site.folder);
      forms.edit('referralInformation/rules.json', ({ rules }) => rules.push({ require: 'seizures' }));
      await site.restart({ FORMS_DIR: forms.path });
      expect(await referred()).toEqual([]);

      await setSignal(page, gateway, true);
      await expect(page.getByRole('heading', { name: '轉診已送達系統' })).toBeVisible();
      expect(await referred()).toMatchObject([{ hospital_id: 2, referral_information: { bbw: 3200 } }]);
      expect(await keptOnDevice(page)).not.toContain('測試');
      await page.goto('/emergency');
      const cachedForms = async () => (await cachedOnDevice(page))['/api/forms?block=referral'];
      await expect.poll(cachedForms).toContain('"require":"seizures"');
      expect(Object.values(await cachedOnDevice(page)).join()).not.toContain('測試產婦');
    });

    test("a sender's referral says that it is not sent after a reload with no signal, and goes when that returns", async ({
      page,
      site,
      gateway,
      admin,
    }) => {
      const sender = await site.as('sender-a');
      const referred = () => ok(admin.get('/api/caseManagementAuth', { mom_name: '測試產婦' }));
      const expectUnsent = async () => {
        const note = page.getByRole('alert').filter({ hasText: /尚未送出.*仍在重試/ });
        await link(note, '轉診專線').click({ trial: true });
      };
      await visit(page, sender, '/add-referral');
      await hasWorker(page);
      await box(page, 'user_phone').fill('06-0000000');
      await reachChoice(page);
      await setSignal(page, gateway, false);
      await choose(page, '開始轉診');
      await expect(page.locator('.not-sent')).toBeVisible();
      await page.reload();
      await expectUnsent();
      await setSignal(page, gateway, true);
      await expect(page.getByText('轉診已送達系統')).toBeVisible();
      expect(await referred()).toMatchObject([{ source: 'sender' }]);
      // The wizard takes the news if it opens first. Otherwise a note stays until it is closed.
      await expect(async () => {
        for (const close of await button(page.locator('.left-behind'), '關閉').all()) await close.click();
        expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('neorelay.outbox.');
      }).toPass();

      // One that the first release left, while its sender has gone on to the only screen that opens.
      const owner = (await sender.get('/api/info')).body.user.id;
      const left = { id: 'old', owner, keptAt: Date.now(), referrer: 'sender', mayHaveArrived: false };
      await setSignal(page, gateway, false);
      await page.goto('/emergency');
      await leaveOnDevice(page, {
        'neorelay.outbox.old': { ...left, state: 'waiting', body: referralBody() },
      });
      await page.reload();
      await expectUnsent();
      await setSignal(page, gateway, true);
      await expect(page.getByText('的轉診已送達系統')).toBeVisible();
      expect(await referred()).toMatchObject([{ source: 'sender' }, { source: 'sender' }]);
    });
  });

  test("the cache holds nothing of a user's, serves an open tab across a release, and takes the new one", async ({
    page,
    site,
    gateway,
    admin,
  }) => {
    await visit(page, admin, '/case-management');
    await hasWorker(page);
    await page.goto('/cure-management/edit/7?block=clinical');
    await expect(box(page, 'notes')).toBeVisible();
    await page.goto('/job-management');
    await expect(row(page, '護理師')).toBeVisible();
    const cached = await cachedOnDevice(page);
    const calls = Object.keys(cached).filter((address) => !/^\/(assets|validators)\//.test(address));
    expect(calls.sort()).toEqual([
      '/api/forms?block=referral',
      '/api/forms?name=examination',
      '/api/hospitalList',
      '/api/jobTitle',
      '/api/site',
      '/index.html',
    ]);
    expect(JSON.parse(cached['/api/jobTitle'])).toEqual((await site.guest.get('/api/jobTitle')).body);
    expect(Object.values(cached).join()).not.toContain('示範產婦');

    const oldEntry = await entryOf(page);
    await page.evaluate(
      () => (navigator.serviceWorker.oncontrollerchange = () => (window.hasNewWorker = true)),
    );
    gateway.release();
    const later = await page.context().newPage();
    await later.goto('/emergency');
    const newEntry = await entryOf(later);
    expect(newEntry).not.toBe(oldEntry);
    await page.waitForFunction(() => window.hasNewWorker);
    gateway.isCut = true;
    await later.reload();
    expect(await entryOf(later)).toBe(newEntry);
    await expect(box(later, 'mom_name')).toBeVisible();

    gateway.isCut = false;
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await link(page, '轉診個案').click();
    await expect(row(page, '示範產婦 10')).toBeVisible();
    expect(await entryOf(page)).toBe(oldEntry);
  });
});

test('without a worker, a tab that has outlived its release saves, then moves to the new one @new-browser', async ({
  page,
  gateway,
  admin,
}) => {
  const { id } = await admit(admin);
  await visit(page, admin, `/cure-management/edit/${id}?block=clinical`);
  await box(page, 'notes').fill('舊版頁面');
  const oldEntry = await entryOf(page);
  gateway.release();
  await button(page, '儲存').click();
  await expect(page.getByText('儲存成功')).toBeVisible();
  expect(await recordOf(admin, id, 'perinatal').answers()).toEqual({ notes: '舊版頁面' });

  // A screen whose code this tab has not loaded.
  await link(page, '帳號管理').click();
  await expect(row(page, 'admin@demo.test')).toBeVisible();
  expect(await entryOf(page)).not.toBe(oldEntry);
});
