import { PDFDocument } from 'pdf-lib';
import { admit, recordOf } from '../support/cases.js';
import { ok } from '../support/client.js';
import { box, button, dialog, expect, link, option, row, test, toast, visit } from './fixtures.js';
import { expectFocusOn, press, tabTo, typeIn } from './keyboard.js';

const tab = (page, name) => page.locator('.tab-list').getByRole('link', { name });
const today = (page) => page.locator('.bp6-datepicker .rdp-day_today').first();

test('a record is filled in, corrected and saved by keyboard, and the focus is never lost', async ({
  page,
  admin,
}) => {
  const { id } = await admit(admin, { birth: '2026-01-02 03:00' });
  const cooling = recordOf(admin, id, 'cooling');
  const reading = (hour) => ({ time: `2026-01-02 0${hour}:00`, temperature: 33.5 });
  await ok(cooling.save({ start_date: '2026-01-02', temperatures: { a: reading(5), b: reading(6) } }));
  await visit(page, admin, `/cure-management/edit/${id}?block=clinical&tab=cooling`);
  const { keyboard } = page;
  await press(page.locator('.skip-link'));

  const date = box(page, 'start_date');
  await press(date, 'ArrowDown');
  await expect(page.locator('.bp6-datepicker .rdp-day_selected')).toBeFocused();
  await keyboard.press('Enter');
  await expectFocusOn(date);
  await press(box(page, 'target_reached'), 'ArrowDown');
  await expect(today(page)).toBeFocused();
  await keyboard.press('Escape');
  await expectFocusOn(box(page, 'target_reached'));

  await press(button(page, '刪除此列: 第 1 列'));
  await expectFocusOn(box(page, 'temperatures.b.time'));
  await keyboard.press('ArrowDown');
  await expect(page.locator('.bp6-datepicker .rdp-day_selected')).toBeFocused();
  await keyboard.press('ArrowRight');
  await keyboard.press('Enter');
  await expectFocusOn(box(page, 'temperatures.b.time'));

  await press(button(page, '儲存'));
  await expect(toast(page, '儲存成功')).toBeVisible();
  await expectFocusOn(button(page, '儲存'));
  expect((await cooling.answers()).temperatures).toEqual({
    b: expect.objectContaining({ time: '2026-01-03 06:00:00' }),
  });

  await typeIn(box(page, 'notes'), '放棄');
  await press(tab(page, '周產期資料'));
  await press(button(dialog(page), '放棄並離開'));
  await expectFocusOn(page.getByRole('heading', { name: '周產期資料' }));

  const offers = page.locator('.form-offers li button');
  await press(offers.first());
  await expectFocusOn(offers.first());
  await expect(offers.first()).toContainText('5 分鐘');

  await press(button(page.locator('.section-index'), 'Delivery 生產'));
  await expectFocusOn(page.getByRole('heading', { name: 'Delivery 生產' }));
  await typeIn(box(page, 'delivery.focal'), 'Left');
  await press(option(page, 'delivery.vacuum', 1), 'ArrowDown');
  await expect(box(page, 'delivery.focal')).toHaveValue('');
  await keyboard.press('Control+z');
  await expect(box(page, 'delivery.focal')).toHaveValue('Left');
  await expect(option(page, 'delivery.vacuum', 1)).toBeChecked();
});

test("a case's facts, referral, consent and export by keyboard", async ({ page, admin }) => {
  await visit(page, admin, '/cure-management');
  const { keyboard } = page;
  await press(page.locator('.skip-link'));
  await press(link(row(page, 'DEMO0007'), '編輯'));

  const edit = button(page, '編輯 個案資料');
  await press(edit);
  await typeIn(dialog(page).getByLabel('孕婦姓名'), '更正姓名');
  // The save is over before the finger has left the key.
  await keyboard.down('Enter');
  await expectFocusOn(edit);
  await keyboard.up('Enter');
  await expect(page.locator('.banner')).toContainText('更正姓名');

  await press(button(page, '全部顯示'));
  await keyboard.press('Tab');
  await expectFocusOn(button(page, '修改紀錄'));

  const pdf = await PDFDocument.create();
  for (const words of ['First', 'Second']) pdf.addPage([300, 100]).drawText(words);
  await press(link(page, '同意書'));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(button(page, '上傳同意書'))]);
  await chooser.setFiles({
    name: 'a.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from(await pdf.save()),
  });
  await expectFocusOn(button(page, '重新上傳'));
  await press(button(page, '下一頁'));
  await expect(page.locator('.textLayer')).toHaveText('Second');
  await expectFocusOn(button(page, '下一頁'));

  await press(link(page, '匯出'));
  const csv = button(page, '個案 CSV');
  await tabTo(csv);
  await Promise.all([page.waitForEvent('download'), keyboard.press('Enter')]);
  await expectFocusOn(csv);
});
