import { admit, examination, recordOf, taipeiTime } from '../support/cases.js';
import { ok } from '../support/client.js';
import { box, expect, expectUsable, field, link, row, save, test, visit } from './fixtures.js';
import { printed } from './printed.js';

test('a baby who is transferred while cooling leaves with the clock and the worst findings', async ({
  page,
  admin,
}) => {
  const now = Date.now();
  const atHour = (hours) => taipeiTime(33.5 - hours, now);
  const { id } = await admit(admin, { birth: atHour(-3) });
  const record = (form, slot) => recordOf(admin, id, form, slot);
  const start = { start_date: atHour(0).slice(0, 10), start_time: atHour(0).slice(11, 16) };
  const degrees = [31.8, ...Array(8).fill(34.2), ...Array(6).fill(33.5)];
  const temperatures = Object.fromEntries(
    degrees.map((temperature, index) => [`r${index}`, { time: atHour(10 + index), temperature }]),
  );
  await ok(record('cooling').save({ ...start, temperatures, notes: '毯子故障過一次' }));
  await ok(
    record('dailyData', 1).save({
      staging: examination('330000000'),
      lab_data_cbc: { plt: 18 },
      notes: '對 phenobarbital 過敏',
    }),
  );
  await ok(record('dailyData', 2).save({ staging: examination('100000000'), lab_data_cbc: { plt: 160 } }));
  await ok(
    record('specimen').save({
      type: 1,
      specimen_item: { blood: { blood_1do: { date: start.start_date, time: start.start_time } } },
    }),
  );
  await ok(record('outcome').save({ kind: 1, date: atHour(33.5).slice(0, 10) }));

  await visit(page, admin, `/cure-management/edit/${id}?block=overview`);
  await expect(page.locator('.banner')).toContainText(`降溫第 34 小時，${atHour(72).slice(5, 16)} 回溫`);
  await expect(page.locator('.care-trends .card').first().locator('> p')).toContainText(
    /1 d\/o · Stage 1 .*接近中度/,
  );
  await expectUsable(page);

  await link(page, '列印').click();
  await expect(row(page, '31.8')).toContainText('低於 32 °C');
  await expect(row(page, '預定回溫').last()).toContainText(atHour(72).slice(0, 16));
  await expect(page.locator('.handover').getByRole('row', { name: /^1 d\/o/ })).toContainText('接近中度');
  for (const words of ['未列出的當中，3 筆需要注意', '18 ~ 160', '毯子故障過一次', '對 phenobarbital 過敏'])
    await expect(page.locator('.handover')).toContainText(words);
  await expect(page.locator('.paper > thead')).toContainText('體溫逾時未量：已 9 小時');
  expect(await printed(page)).toHaveLength(1);

  const usualSize = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 800 });
  const coldest = page.getByText('31.8', { exact: true });
  expect(await coldest.evaluate((figure) => figure.getClientRects().length)).toBe(1);
  await page.setViewportSize(usualSize);

  await page.goto(`/cure-management/edit/${id}?block=clinical&tab=specimen`);
  await expect(page.getByText('暫以轉診時間')).toBeVisible();

  await page.locator('.tab-list').getByRole('link', { name: '降溫紀錄' }).click();
  async function enter(path, at) {
    await field(page, path).getByLabel('日期').fill(at.slice(0, 10));
    await field(page, path).getByLabel('時間').fill(at.slice(11, 16));
  }
  await enter('rewarming_start', atHour(23));
  await box(page, 'temperatures.r14.temperature').fill('36.5');
  await box(page, 'notes').focus();
  await expect(field(page, 'rewarming_start')).toContainText('降溫未滿 72 小時');
  await expect(field(page, 'temperatures.r14.temperature')).toContainText('回溫快於每小時 0.5 °C');
  await save(page);
  await expect(page.locator('.banner')).toContainText('降溫未滿 72 小時');

  await link(page, '列印').click();
  await page.getByRole('combobox', { name: '列印內容' }).selectOption({ label: '整份個案紀錄' });
  await expect(page.locator('.paper').getByRole('row', { name: /^入院 / })).toContainText('未填');
  await expect(page.locator('.paper').getByRole('row', { name: /^轉診 \d{4}-/ })).toBeVisible();
  await expect(page.locator('.paper .eligibility')).toBeVisible();
  await expect(page.locator('.figure-table tr', { hasText: '36.5' })).toContainText('回溫快於');
  await expect(page.getByText('暫以轉診時間')).toBeVisible();
  await expect(page.getByText('沒有紀錄的表單')).toContainText('胎盤');
  const pages = await printed(page);
  expect(pages.length).toBeGreaterThan(1);
  pages.forEach((words, index) => expect(words).toContain(`${index + 1}/${pages.length}`));
  expect(pages.at(-1).normalize('NFKC')).toContain('沒有紀錄的表單');
});

test('follow-up keeps its attended visits, takes a withdrawal, and stops the age at a death', async ({
  page,
  admin,
}) => {
  const { id } = await admit(admin, { birth: '2020-01-02 03:00', gestation_age: 36, mom_name: '追蹤產婦' });
  const record = (form, slot) => recordOf(admin, id, form, slot);
  await ok(
    record('followUp', 3).save({ date: '2020-07-05', instrument: 0, score: { cognitive: { score: '60' } } }),
  );
  await ok(record('followUp', 4).save({ status: 1 }));

  await visit(page, admin, `/cure-management/edit/${id}?block=follow-up`);
  await link(page, '記錄退出追蹤').click();
  await box(page, 'withdrawal_date').fill('2020-11-01');
  await save(page);
  await expect(page.getByText('已於 2020-11-01 退出追蹤')).toBeVisible();
  await expectUsable(page);

  await ok(record('outcome').save({ kind: 0, date: '2020-01-20', later_death_date: '2021-01-04' }));
  await link(page, '列印').click();
  await page.getByRole('combobox', { name: '列印內容' }).selectOption({ label: '交班單' });
  await expect(page.locator('.paper > thead')).toContainText(/12m 2d 時死亡（矯正 11m\s5d）/);
  for (const words of [/6m」2020-07-05/, /9m」 未回診/, /退出追蹤2020-11-01/, /認知\s*警示 · 6m/])
    await expect(page.locator('.handover')).toContainText(words);

  await page.goto('/cure-management');
  await expect(row(page, '追蹤產婦')).toContainText('12m 2d 時死亡');
});
