// What an open screen does when a colleague's change takes away what it was showing.
import { admit, changeCase, refer, taipeiTime } from '../support/cases.js';
import { ok } from '../support/client.js';
import { box, button, expect, test, visit } from './fixtures.js';

test('a list whose last page empties goes back a page', async ({ page, admin }) => {
  const ids = [];
  for (let count = 0; count < 11; count++) ids.push((await admit(admin, { mom_name: '分頁產婦' })).id);
  await visit(page, admin, '/cure-management');
  await page.getByLabel('孕婦姓名').fill('分頁');
  await page.keyboard.press('Enter');
  await expect(page.getByText('共 11 筆')).toBeVisible();
  await button(page, '2').click();
  await expect(page.locator('tbody tr')).toHaveCount(1);

  await ok(changeCase(admin, ids[5], { status: 2 }));
  await expect(page.locator('tbody tr')).toHaveCount(10);
});

test('a referral that is moved to another hospital leaves the screen, with no talk of the connection', async ({
  page,
  site,
  admin,
}) => {
  const { id } = await refer(site.guest, { hospital: { id: 2 } });
  await ok(changeCase(admin, id, { hospital_id: 2 }));
  await visit(page, await site.as('sender-a'), `/case-management/referral/${id}`);
  await expect(page.locator('.banner')).toContainText('測試產婦');

  await ok(changeCase(admin, id, { hospital_id: 3 }));
  await expect(page.getByText('查無此個案')).toBeVisible();
  await expect(page.getByText('測試產婦')).toHaveCount(0);
  await expect(page.locator('.is-trouble')).toHaveCount(0);
});

test('a tab that locks keeps what was typed, and a refresh that fails is reported @new-browser', async ({
  page,
  admin,
}) => {
  const { id } = await admit(admin, { birth: taipeiTime(24 * 70) });
  await visit(page, admin, `/cure-management/edit/${id}?block=follow-up&tab=followUp_1`);
  await box(page, 'notes').fill('還沒存的紀錄');
  await page.clock.setFixedTime(Date.now() + 120_000);

  const reads = [];
  page.on(
    'request',
    (request) => request.url().includes('/api/') && reads.push(request.headers()['x-background']),
  );
  await ok(changeCase(admin, id, { birth: taipeiTime(24 * 10), th: 1 }));
  await expect(page.locator('.locked-note')).toBeVisible();
  await expect(page.getByText('還沒存的紀錄')).toBeVisible();
  await expect(page.getByText('這份紀錄已變為唯讀')).toBeVisible();
  // Nobody has touched the page for two minutes, so nothing that it asked for keeps the sign-in alive.
  expect(new Set(reads)).toEqual(new Set(['1']));

  await page.route('**/api/caseRecords*', (route) => route.abort());
  await ok(changeCase(admin, id, { sex: 1 }));
  await expect(page.locator('.is-trouble')).toContainText('畫面可能不是最新的');
});
