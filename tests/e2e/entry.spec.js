import { addHours, toMinute, wallClock } from '../../src/engine/values/wallClock';
import { admit, recordOf } from '../support/cases.js';
import { ok } from '../support/client.js';
import { box, button, dialog, expect, expectUsable, field, save, test, visit } from './fixtures.js';

test.use({ viewport: { width: 768, height: 1024 }, permissions: ['clipboard-read', 'clipboard-write'] });

const ZONE = 'Asia/Taipei';
const siteNow = () => toMinute(wallClock(Date.now(), ZONE));

async function paste(page, target, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await target.press('ControlOrMeta+v');
}

test('a log takes rows at now and by pasting, and a report fills its fields once confirmed @new-browser', async ({
  page,
  admin,
}) => {
  const { id } = await admit(admin);
  const [cooling, daily] = [recordOf(admin, id, 'cooling'), recordOf(admin, id, 'dailyData', 0)];
  const rows = page.locator('[data-row]');
  const started = siteNow();
  const expectNow = (moment) =>
    expect(started <= toMinute(moment) && toMinute(moment) <= siteNow()).toBe(true);
  // The device is in another zone, and its clock is three hours slow.
  await page.clock.install({ time: Date.now() - 3 * 3_600_000 });

  await test.step('pasted rows become rows, with one undo', async () => {
    await visit(page, admin, `/cure-management/edit/${id}?block=clinical&tab=cooling`);
    const hours = Array.from({ length: 30 }, (_, hour) =>
      toMinute(addHours(`${started}:00`, hour / 60, ZONE)),
    );
    const log = ['時間\t體溫 (°C)', ...hours.map((time) => `${time}\t33.5`), `${started}\t335`].join('\r\n');
    for (const isKept of [false, true]) {
      await button(page, '新增一列').click();
      await paste(page, page.locator(':focus'), log);
      await expect(dialog(page).getByText('不可大於 46')).toBeVisible();
      await button(dialog(page), '新增 30 列').click();
      await expect(rows).toHaveCount(30);
      if (!isKept) await button(page, '復原').click();
      await expect(rows).toHaveCount(isKept ? 30 : 0);
    }
  });

  await test.step('a row starts at now, and is saved only with an answer', async () => {
    await page.evaluate(() => scrollTo(0, 0));
    const add = button(page, '新增：核心體溫');
    await expect(add).toBeInViewport();
    await add.click();
    await page.keyboard.type('33.9');
    await add.click();
    await button(field(page, 'start_time'), '現在').click();
    await field(page, 'target_reached').locator('input').first().press('F4');
    await save(page);
    await expect(rows.last()).toContainText('沒有儲存');
    await expectUsable(page);

    const { temperatures, start_date, start_time, target_reached } = await cooling.answers();
    const readings = Object.values(temperatures);
    expect([readings.length, readings.at(-1).temperature]).toEqual([31, 33.9]);
    [readings.at(-1).time, `${start_date} ${start_time}`, target_reached].forEach(expectNow);
  });

  await test.step('a single value and a note are pasted as ever', async () => {
    await paste(page, box(page, 'notes'), 'Na\t138\nK\t4');
    await expect(box(page, 'notes')).toHaveValue('Na\t138\nK\t4');
    await save(page);
    await page.goto(`/cure-management/edit/${id}?block=clinical&tab=dailyData_0`);
    await paste(page, box(page, 'lab_data_abg.inner.na'), '140\r\n');
    await expect(box(page, 'lab_data_abg.inner.na')).toHaveValue(/^140/);
  });

  await test.step('a report is shown, settled, filled in and undone', async () => {
    const report = 'pH\t7.05\tL\n鈉\t138\tmEq/L\nCRP\t<0.1\tmg/L\nGlucose\t5.1\tmmol/L\nMg\t2.0\tmg/dL';
    await paste(page, box(page, 'lab_data_cbc.hb'), report);
    for (const words of ['取代原本的 140', '符合多個欄位，請選擇', '單位是 mmol/L', '沒有這個名稱的欄位'])
      await expect(dialog(page)).toContainText(words);
    await expect(box(page, 'lab_data_abg.inner.crp')).toHaveValue('');
    await expectUsable(page);
    await button(dialog(page), '填入 2 項').click();
    await expect(box(page, 'lab_data_cbc.hb')).toBeFocused();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(box(page, 'lab_data_abg.inner.na')).toHaveValue('140');

    await button(page, '貼上結果').click();
    await button(dialog(page), '讀取剪貼簿').click();
    await dialog(page).getByLabel('名稱符合多個欄位時').selectOption('ABG（外院）');
    await button(dialog(page), '填入 3 項').click();
    await save(page);
    const { answers, marks } = await ok(daily.get());
    expect(answers.lab_data_abg).toEqual({ outer: { ph: 7.05 }, inner: { na: 138, crp: 0.1 } });
    expect(marks).toEqual({ 'lab_data_abg.inner.crp': '<' });
  });
});
