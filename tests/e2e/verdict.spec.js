import { admit, examination, recordOf, taipeiTime } from '../support/cases.js';
import { ok } from '../support/client.js';
import { expect, expectUsable, field, link, option, save, test, visit } from './fixtures.js';

const MILD_BABY = { seizures: 0, staging: examination('111111110') };

test('the banner follows a baby from mild to moderate, and stops calling once cooling starts', async ({
  page,
  admin,
}) => {
  const now = Date.now();
  const { id } = await admit(admin, { ...MILD_BABY, birth: taipeiTime(5.5, now) });
  await visit(page, admin, `/cure-management/edit/${id}?block=clinical&tab=dailyData_0`);
  const banner = page.locator('.banner');
  await expect(banner.locator('.time-left')).toHaveText(/還有 0 小時/);
  await expect(banner).toContainText('請在六小時內再次評估');
  await expect(banner).toContainText(/下次評估：.*六小時時限/);

  const [date, time] = taipeiTime(0.5, now).split(' ');
  for (const [index, typed] of [date, time.slice(0, 5)].entries())
    await field(page, 'staging.examined_at').locator('input').nth(index).fill(typed);
  for (const [item, code] of Object.entries(examination('220000001')))
    await option(page, `staging.${item}`, code).check();
  await save(page);
  await expect(banner.locator('.verdict')).toHaveText('符合低溫治療條件');
  await expect(banner).toContainText(/Stage 2\s+Stage 1 · 轉診時/);
  await expectUsable(page);

  await ok(recordOf(admin, id, 'cooling').save({ start_date: date, start_time: time.slice(0, 5) }));
  await link(page, '總覽').click();
  const note = page.locator('.eligibility');
  await expect(note).toContainText('當時符合低溫治療條件');
  await expect(note).toContainText('Stage 2（出生後 5 小時 0 分）');
  await expect(banner.locator('.time-left, .verdict')).toHaveCount(0);
});

test('an open screen asks again when the six hours end, and says so if it cannot @new-browser', async ({
  page,
  admin,
}) => {
  const { id } = await admit(admin, { ...MILD_BABY, birth: taipeiTime(5.9) });
  await page.clock.install();
  await visit(page, admin, `/cure-management/edit/${id}?block=overview`);
  await expect(page.locator('.banner .verdict')).toHaveText('請在六小時內再次評估');

  await page.route('**/api/cooling-verdict*', (route) => route.abort());
  await page.clock.fastForward('07:00');
  await expect(page.getByText('無法取得低溫治療條件判讀')).toBeVisible();
  await expect(page.locator('.banner .verdict')).toHaveCount(0);
});
