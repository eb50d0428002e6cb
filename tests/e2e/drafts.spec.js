import { admit, changeCase, readCase, recordOf } from '../support/cases.js';
import { ok } from '../support/client.js';
import { copyOfForms } from '../support/folders.js';
import { changeDatabase } from './database.js';
import { crash, keptOnDevice, leaveOnDevice } from './device.js';
import { box, button, dialog, expect, link, save, test as base, toast, visit } from './fixtures.js';
import { choose } from './wizardSteps.js';

const test = base.extend({
  /** The perinatal form of a new case, open in the page. */
  record: [
    async ({ page, admin }, use) => {
      const { id } = await admit(admin);
      const address = `/cure-management/edit/${id}?block=clinical`;
      await visit(page, admin, address);
      await use({ id, address, ...recordOf(admin, id, 'perinatal') });
    },
    { auto: true },
  ],
});

const restored = (page) => page.locator('.draft-note');

test('a draft outlives a crash, a new form version and a save by someone else, and is merged @new-browser', async ({
  page: first,
  site,
  record,
}) => {
  await box(first, 'lab_test.hb').fill('11');
  await box(first, 'lab_test.crp').fill('400');
  const page = await crash(first);
  const forms = copyOfForms(site.folder);
  forms.edit('perinatal/schema.json', ({ properties }) => {
    properties.lab_test.properties.crp['x-retired'] = true;
    properties.lab_test.properties.ldh = { title: 'LDH', type: 'number' };
  });
  await site.restart({ FORMS_DIR: forms.path });
  await ok(record.put({ lab_test: { wbc: 9, hb: 12, ldh: 300 } }, 0));

  await page.goto('/index');
  await expect(page.locator('.left-behind')).toContainText(`個案 ${record.id}`);
  await link(page, '繼續填寫').click();
  await expect(restored(page)).toContainText(/已還原.*之後有人儲存過/);
  await button(page, '儲存').click();
  await expect(dialog(page).getByLabel('示範主治醫師: 12 g/dL')).toBeVisible();
  await dialog(page).getByLabel('您的內容: 11 g/dL').check();
  await choose(page, '儲存');
  await expect(toast(page, '儲存成功')).toBeVisible();
  expect(await record.answers()).toEqual({ lab_test: { wbc: 9, hb: 11, crp: 400, ldh: 300 } });
  await expect(restored(page)).toHaveCount(0);
  expect(await keptOnDevice(page)).not.toMatch(/neorelay\.(draft|forms)/);
});

test('a draft is unreadable on the device, and waits for its own user through any end of a sign-in', async ({
  page,
  site,
  admin,
  record,
}) => {
  await box(page, 'notes').fill('只屬於我');
  const { key } = await ok(admin.get('/api/draft-key'));
  expect(await keptOnDevice(page)).toContain('neorelay.draft');
  expect(await keptOnDevice(page)).not.toMatch(new RegExp(`只屬於我|個案|cure-management|lab_test|${key}`));
  await admin.get('/api/logout');
  await page.reload();
  await expect(page.getByRole('heading', { name: '登入' })).toBeVisible();

  await visit(page, await site.as('viewer'), record.address);
  await expect(page.locator('[data-path=notes]')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/只屬於我|草稿/);
  await button(page, '登出').click();
  await expect(toast(page, '登出成功')).toBeVisible();

  await visit(page, await site.as('admin'), record.address);
  await expect(box(page, 'notes')).toHaveValue('只屬於我');
  await page.goto('/index');
  await button(page, '登出').click();
  await choose(page, '放棄並離開');
  await expect(toast(page, '登出成功')).toBeVisible();
  expect(await keptOnDevice(page)).not.toMatch(/neorelay\.(draft|forms)/);
});

test("a draft of either release opens on its own baby, and not on another who has the case's number", async ({
  page,
  site,
  admin,
  record: { id, address },
}) => {
  const { created_at } = await readCase(admin, id);
  const setCreation = (at) =>
    changeDatabase(site, 'update cases set created_at = ? where id = ?', new Date(at).toISOString(), id);
  const draft = {
    id: 'old',
    owner: (await admin.get('/api/info')).body.user.id,
    keptAt: Date.now() - 60_000,
    about: `record ${id} perinatal null`,
    title: { zh: `個案 ${id}`, en: `case ${id}` },
    address,
    answers: { notes: '舊版草稿' },
    base: { revision: 0, answers: {} },
  };
  await leaveOnDevice(page, { 'neorelay.draft.old': draft, 'neorelay.forms.old': [] });
  const expectAnotherBaby = async () => {
    await page.goto('/index');
    await link(page, '繼續填寫').click();
    await expect(toast(page, '另一位嬰兒')).toBeVisible();
    await expect(box(page, 'notes')).toHaveValue('');
  };
  await expectAnotherBaby();
  expect(await keptOnDevice(page)).not.toContain('舊版草稿');

  const madeAt = Date.parse(`${created_at.replace(' ', 'T')}+08:00`) - 3_600_000;
  setCreation(madeAt);
  await page.reload();
  await expect(box(page, 'notes')).toHaveValue('舊版草稿');
  setCreation(madeAt - 1_000);
  await expectAnotherBaby();
});

test('after a restore, a draft and a waiting save are edits of what is stored now', async ({
  page,
  site,
  admin,
  record: { id },
}) => {
  const [hb, wbc] = [box(page, 'lab_test.hb'), box(page, 'lab_test.wbc')];
  function goBackToRevision1() {
    const ofRecord = "where case_id = ? and form = 'perinatal'";
    changeDatabase(site, `delete from record_revisions ${ofRecord} and revision > 1`, id);
    changeDatabase(
      site,
      `update records set revision = 1, answers = '{"lab_test":{"hb":12}}' ${ofRecord}`,
      id,
    );
  }
  let record = recordOf(admin, id, 'perinatal');
  for (const value of [12, 13]) await ok(record.save({ lab_test: { hb: value } }));
  await expect(hb).toHaveValue('13');
  await wbc.fill('7');
  goBackToRevision1();
  await page.reload();
  await expect(hb).toHaveValue('12');
  await save(page);
  expect(await record.answers()).toEqual({ lab_test: { hb: 12, wbc: 7 } });

  // Revision 2 now becomes a colleague's, while the save waits for the password.
  await wbc.fill('6');
  changeDatabase(site, 'delete from tokens');
  goBackToRevision1();
  record = recordOf(await site.as('admin'), id, 'perinatal');
  await ok(record.save({ lab_test: { hb: 8, wbc: 7 } }));
  await expect(button(page, '重新登入')).toBeVisible();
  await button(page, '儲存').click();
  await box(dialog(page), 'password').fill('demo1234');
  await choose(page, '登入');
  await expect.poll(record.answers).toEqual({ lab_test: { hb: 8, wbc: 6 } });
  await expect(hb).toHaveValue('8');
});

test('a draft goes when it is discarded, left behind on purpose, saved unawares, or a week old @new-browser', async ({
  page,
  record,
}) => {
  const expectGone = () => expect.poll(() => keptOnDevice(page)).not.toMatch(/neorelay\.(draft|forms)/);
  await box(page, 'notes').fill('捨棄');
  await page.reload();
  await button(page.locator('.draft-note'), '捨棄草稿').click();
  await choose(page, '捨棄草稿');
  await expect(box(page, 'notes')).toHaveValue('');
  await expectGone();

  await box(page, 'notes').fill('回覆遺失');
  await ok(record.put({ notes: '回覆遺失' }, 0));
  await page.reload();
  await expect(box(page, 'notes')).toHaveValue('回覆遺失');
  await expectGone();

  await box(page, 'notes').fill('離開');
  await link(page, '備註欄').click();
  await choose(page, '放棄並離開');
  await expectGone();

  await page.goto(`/case-management/receiver-edit/${record.id}`);
  await box(page, 'mom_name').fill('一週');
  await page.clock.setFixedTime(Date.now() + 167.9 * 3_600_000);
  await page.reload();
  await expect(box(page, 'mom_name')).toHaveValue('一週');
  await page.clock.setFixedTime(Date.now() + 168.1 * 3_600_000);
  await page.goto('/emergency');
  await expectGone();
});

test("two tabs neither take nor erase one another's drafts", async ({ page, record }) => {
  await box(page, 'lab_test.hb').fill('11');
  const second = await page.context().newPage();
  await second.goto(record.address);
  await expect(box(second, 'lab_test.hb')).toHaveValue('');
  await box(second, 'lab_test.wbc').fill('9');
  await save(second);

  await page.reload();
  await expect(restored(page)).toBeVisible();
  await save(page);
  expect(await record.answers()).toEqual({ lab_test: { wbc: 9, hb: 11 } });
});

test("a clash in a case's notes can keep both, and one in its own fields names the other writer", async ({
  page,
  admin,
  record: { id },
}) => {
  await ok(changeCase(admin, id, { special_notes: '入院' }));
  await page.goto(`/cure-management/edit/${id}?block=remark`);
  await box(page, 'special_notes').fill('入院\n我的補充');
  await ok(changeCase(admin, id, { special_notes: '入院\n對方的補充' }));
  await page.reload();
  await button(page, '儲存').click();
  await dialog(page).getByLabel('兩者都保留').check();
  await choose(page, '儲存');
  await expect(toast(page, '儲存成功')).toBeVisible();

  await button(page, '編輯 個案資料').click();
  await box(dialog(page), 'mom_name').fill('我改的');
  await box(dialog(page), 'medical_history_no').fill('A1');
  await ok(changeCase(admin, id, { medical_history_no: 'B2', th: 1 }));
  await choose(page, '儲存');
  await dialog(page).getByLabel('示範主治醫師: B2').check();
  await choose(page, '儲存');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await readCase(admin, id)).toMatchObject({
    special_notes: '入院\n對方的補充\n我的補充',
    mom_name: '我改的',
    medical_history_no: 'B2',
    th: 1,
  });
});
