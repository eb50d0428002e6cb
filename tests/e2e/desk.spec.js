import { NEW_CASE, changeCase, readCase, recordOf, refer, taipeiTime } from '../support/cases.js';
import { ok } from '../support/client.js';
import {
  box,
  button,
  dialog,
  expect,
  expectUsable,
  field,
  link,
  option,
  PHONE,
  row,
  test,
  toast,
  visit,
} from './fixtures.js';
import { expectFocusOn } from './keyboard.js';
import { letSignInsLapse } from './signIns.js';
import { choose, fillReferrer, reachChoice } from './wizardSteps.js';

const alertFor = (page, id) => page.locator('.alert-line:visible', { hasText: `#${id} ` });

/** A trial click fails if anything lies over its target. */
const expectUncovered = (target) => target.click({ trial: true });

test("a guest's referral alerts the desk, and the guest sees it acknowledged and decided", async ({
  browser,
  page,
  site,
  admin,
}) => {
  await visit(page, admin, '/case-management');
  await page.getByLabel('孕婦姓名').focus();

  const phone = await (await browser.newContext({ ...PHONE, baseURL: site.url })).newPage();
  await phone.goto('/emergency');
  await fillReferrer(phone, '<b>王</b>診所');
  await reachChoice(phone);
  await choose(phone, '開始轉診');
  await expect(phone.getByRole('status').first()).toContainText(
    /轉診已送達系統.*系統未發送訊息通知，請務必以電話聯絡/,
  );

  await expect(alertFor(page, NEW_CASE)).toContainText('<b>王</b>診所');
  await expect(row(page, '測試產婦')).toBeVisible();
  await expect(page).toHaveTitle(/^\(2\) 新的轉診/);
  await expect(page.getByLabel('孕婦姓名')).toBeFocused();
  await expectUsable(page);
  await button(alertFor(page, NEW_CASE), '已收到').click();
  await expect(alertFor(page, NEW_CASE)).toBeHidden();
  await expect(page.locator('main')).toBeFocused();

  const seen = `醫院已於 ${(await readCase(admin, NEW_CASE)).seen_at.slice(11, 16)} 看到轉診`;
  await expect(phone.getByText(seen)).toBeVisible();
  const address = await phone.getByRole('link', { name: '轉診狀態連結' }).getAttribute('href');
  await phone.reload();
  await expect(phone).toHaveURL(address);
  await expect(phone.locator('main')).toHaveText(
    `轉診狀態 ${seen}「已看到」不代表已同意收案。轉送前請以電話確認。個案編號${NEW_CASE}撥打轉診專線 06-0000000再次評估神經學評估 現在新增評估`,
  );

  await ok(changeCase(admin, NEW_CASE, { status: 1, medical_history_no: '1', sex: 1 }));
  await expect(phone.getByRole('status')).toContainText('醫院已同意收案');
  await ok(changeCase(admin, NEW_CASE, { status: 3, reason: '無床位' }));
  await expect(phone.getByRole('status')).toContainText(/醫院不收案.*請立即以電話聯絡/);
  await phone.context().setOffline(true);
  await expect(phone.getByRole('status')).toContainText(/醫院不收案.*目前無法更新狀態/);
  await expect(phone.locator('main')).not.toContainText('無床位');
  await expectUsable(phone);
});

test('a lapsed screen keeps its alerts through a read and a reload, then goes on', async ({
  page,
  site,
  admin,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await visit(page, admin, '/case-management');
  await expect(row(page, '示範產婦 10')).toBeVisible();
  letSignInsLapse(site);
  await button(page.locator('.alert-line', { hasText: '畫面已停止更新' }), '重新登入').click();
  await expect(dialog(page)).toContainText('登入已逾時');
  await expect(page.getByText('示範產婦').filter({ visible: true })).toHaveCount(0);
  await link(alertFor(page, 10), '檢視').click();

  for (const address of ['/', '/case-management/receiver-audit/10']) {
    await page.goto(address);
    await expect(dialog(page)).toContainText('admin@demo.test');
    await expect(page.locator('main')).not.toContainText('示範產婦');
  }
  const { id } = await refer(site.guest);
  await expectUncovered(link(alertFor(page, id), '檢視'));
  await box(dialog(page), 'password').fill('demo1234');
  await choose(page, '登入');
  await expect(page.locator('.banner')).toContainText('示範產婦 10');
  await button(page.locator('.note'), '已收到').click();
  await expect(alertFor(page, 10)).toBeHidden();
  await expect(page.getByText('轉診醫院仍在等候')).toBeHidden();
});

test('referrals beyond the bar are marked in the list, and a double click acknowledges one', async ({
  page,
  site,
  admin,
}) => {
  const [second, third] = [await refer(site.guest), await refer(site.guest)];
  await visit(page, admin, '/index');
  await link(page, '另有 1 筆尚未確認').click();
  await expect(page.getByRole('tab', { name: '待審核' })).toHaveAttribute('aria-selected', 'true');
  await expect(row(page, '尚未確認')).toHaveCount(3);
  await expect(page.locator('tbody tr').first()).toContainText('示範產婦 08');

  // The second click comes once the next referral has moved under the pointer.
  await button(alertFor(page, third.id), '已收到').click();
  await expect(alertFor(page, third.id)).toBeHidden();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(button(alertFor(page, second.id), '已收到')).toBeFocused();
  await button(alertFor(page, 10), '已收到').click();
  await expect(page.locator('.alert-line')).toHaveText([new RegExp(`#${second.id} `)]);
  expect((await readCase(admin, second.id)).seen_at).toBeNull();
});

test('no alert takes the place of the one under the pointer, and a page that has moved takes no click @new-browser', async ({
  page,
  site,
  admin,
}) => {
  await page.clock.install();
  await visit(page, admin, '/case-management');
  const first = button(alertFor(page, 10), '已收到');
  await expect(first).toBeEnabled();
  const place = await first.boundingBox();
  const clickInPlace = () => page.mouse.click(place.x + place.width / 2, place.y + place.height / 2);
  // The page's timers stand still, as if each click came at once. The worker goes on asking.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2_000));
  const after = (read) => expect.poll(() => page.clock.runFor(20).then(read), { intervals: [250] });

  const [second, third] = [await refer(site.guest), await refer(site.guest)];
  await after(() => page.locator('.alert-line').count()).toBe(3);
  expect(await first.boundingBox()).toEqual(place);
  await expect(page.locator('main table')).toHaveCSS('pointer-events', 'none');

  await ok(admin.post('/api/acknowledge', { case_management_id: 10 }));
  await after(() => page.getByText('已處理').count()).toBe(1);
  await page.clock.runFor(3_000);
  await clickInPlace();
  await page.clock.runFor(1_100);
  await expect(page.getByText('已處理')).toBeHidden();
  await clickInPlace();
  await expect(button(page.locator('.alert-line').first(), '已收到')).toBeDisabled();

  await page.clock.resume();
  await expect(button(page.locator('.alert-line').first(), '已收到')).toBeEnabled();
  const unseen = async () => (await ok(admin.get('/api/alerts'))).unseen.map(({ id }) => id);
  expect(await unseen()).toEqual([third.id, second.id]);
  await expect(page.locator('main table')).toHaveCSS('pointer-events', 'auto');
  await clickInPlace();
  await expect.poll(unseen).toHaveLength(1);
});

/** As Safari does: sound starts only from within a gesture, and there is no `userActivation`. */
function soundAsInSafari() {
  delete Navigator.prototype.userActivation;
  let state = 'suspended';
  window.tones = 0;
  window.AudioContext = class extends AudioContext {
    get state() {
      return state;
    }
    async resume() {
      if (!window.event?.isTrusted) return;
      state = 'running';
      this.dispatchEvent(new Event('statechange'));
    }
  };
  OscillatorNode.prototype.start = () => void window.tones++;
  OscillatorNode.prototype.stop = () => undefined;
}

test('a mute desk says so until it is touched, and asks not to be frozen', async ({ page, site, admin }) => {
  await page.addInitScript(soundAsInSafari);
  await page.setViewportSize(PHONE.viewport);
  await visit(page, admin, '/index');
  const tones = () => page.evaluate(() => window.tones);
  await expect(alertFor(page, 10)).toBeVisible();
  await expectUsable(page);
  expect(await tones()).toBe(0);
  await button(page, '開啟提示音').click();
  await expect(button(page, '開啟提示音')).toBeHidden();
  await expect.poll(tones).toBe(3);
  await refer(site.guest);
  await expect.poll(tones).toBe(6);

  const { held } = await page.evaluate(() => navigator.locks.query());
  expect(held).toContainEqual(expect.objectContaining({ name: 'neorelay.alerts' }));
  const titleAfter = (event) =>
    page.evaluate((name) => (document.dispatchEvent(new Event(name)), document.title), event);
  expect(await titleAfter('freeze')).toMatch(/^分頁已休眠/);
  await titleAfter('resume');
  await expect(page).toHaveTitle(/^\(2\) 新的轉診/);

  await page.addInitScript(() => delete Navigator.prototype.locks);
  await page.goto('/case-management/add');
  await expect(alertFor(page, 10)).toBeVisible();

  // The field that is being typed in lies right under the alerts, where one more line is about to appear.
  await box(page, 'mom_name').focus();
  await box(page, 'mom_name').evaluate((input) =>
    scrollBy(
      0,
      input.getBoundingClientRect().top - document.querySelector('.alerts').getBoundingClientRect().bottom,
    ),
  );
  await refer(site.guest);
  await expect(link(page, '另有 1 筆尚未確認')).toBeVisible();
  await expectFocusOn(box(page, 'mom_name'));
});

test("a sender's referral keeps its hospital, and their open page follows each decision", async ({
  browser,
  page,
  site,
  admin,
}) => {
  const sender = await site.as('sender-a');
  const { id } = await refer(sender, {}, '/api/caseManagementAuthOther');
  const phone = await (await browser.newContext({ ...PHONE, baseURL: site.url })).newPage();
  await visit(phone, sender, `/case-management/referral/${id}`);
  await expect(button(phone, '再次通知')).toBeVisible();

  await visit(page, admin, `/case-management/receiver-edit/${id}`);
  await button(alertFor(page, id), '已收到').click();
  await expect(box(page, 'hospital.hospital_name')).toBeDisabled();
  await box(page, 'bbw').fill('3050');
  await button(page, '儲存').click();
  await expect(phone.getByText('「已看到」不代表已同意收案')).toBeVisible();

  await button(page, '不收案').click();
  await expect(dialog(page)).toContainText(/請務必致電轉診人員.*06-0000000/);
  await choose(page, '取消');
  await expect(button(page, '不收案')).toBeFocused();
  await ok(changeCase(admin, id, { status: 1, medical_history_no: '1', sex: 1 }));
  await expect(alertFor(phone, id)).toContainText('已同意收案');
  await ok(changeCase(admin, id, { status: 3, reason: '無床位' }));
  await expect(phone.getByRole('alert')).toContainText(/請立即以電話聯絡.*原因：無床位.*撥打轉診專線/);
  await expect(alertFor(phone, id)).toContainText('不收案');
  await expect(field(phone, 'bbw')).toContainText('3050');
  await expectUsable(phone);

  await button(alertFor(phone, id), '關閉').click();
  await expect(alertFor(phone, id)).toHaveCount(0);
  expect((await ok(sender.get('/api/outcomes'))).declined).toEqual([]);
  await phone.context().setOffline(true);
  await expect(phone.getByText('連線中斷')).toBeVisible();
});

test('the desk says when it is cut off, and recovers by itself @new-browser', async ({
  page,
  site,
  admin,
}) => {
  await page.addInitScript(() => {
    const { send } = XMLHttpRequest.prototype;
    window.patience = {};
    XMLHttpRequest.prototype.send = function (body) {
      this.addEventListener(
        'load',
        () => (window.patience[new URL(this.responseURL).pathname] = this.timeout),
      );
      send.call(this, body);
    };
  });
  await visit(page, admin, '/index');
  await expect(alertFor(page, 10)).toBeVisible();
  // A link that is slower than this shows no alert.
  await expect.poll(() => page.evaluate(() => window.patience['/api/alerts'])).toBe(5_000);
  await page.context().setOffline(true);
  await expect(page.getByText('連線中斷')).toBeVisible();
  await site.restart();
  const { id } = await refer(site.guest);
  await page.context().setOffline(false);
  await expect(alertFor(page, id)).toBeVisible();
  await expect(page.getByText('連線中斷')).toBeHidden();
  await expect(page.locator('.pending')).toContainText('測試產婦');
});

test('the receiver corrects a referral, sets its admission, verifies its hospital and declines it', async ({
  page,
  site,
  admin,
}) => {
  const birth = taipeiTime(3);
  const twin = await refer(site.guest, { birth, bbw: 2400 });
  const { id } = await refer(site.guest, { birth });
  await visit(page, admin, `/case-management/receiver-audit/${id}`);
  await expect(page.getByText(`個案 ${twin.id} 的母親相同`)).toBeVisible();
  await button(page, 'English').click();
  await expect(field(page, 'job_title_name').locator('.field-value')).toHaveText('Nurse');
  await button(page, '中文').click();

  await button(page, '編輯 入院時間').click();
  const admission = taipeiTime(1);
  await field(page, 'referral_time').getByLabel('日期').fill(admission.slice(0, 10));
  await field(page, 'referral_time').getByLabel('時間').fill(admission.slice(11, 16));
  await button(page, '儲存').click();
  await expect(toast(page, '更新成功')).toBeVisible();

  await link(page, '編輯').click();
  await box(page, 'bbw').fill('3050');
  await button(page, '清除 Tone 肌肉張力').click();
  await button(page, '儲存').click();
  await expect(dialog(page)).toContainText('Staging需全部填寫或全部都不填');
  await choose(page, '確認');
  expect((await recordOf(admin, id, 'referralInformation').answers()).bbw).toBe(3200);
  await expectUsable(page);
  for (const item of ['consciousness', 'spontaneous_activity', 'posture', 'tone'])
    await option(page, item, 3).check();
  await button(page, '儲存').click();
  await expect(page).toHaveURL(new RegExp(`receiver-audit/${id}$`));
  await expect(field(page, 'bbw')).toContainText('3050');
  await expect(page.locator('.banner')).toContainText(/Stage 3.*待審核/);

  await button(page, '確認為新醫院').click();
  await dialog(page).getByLabel('地址').fill('測試路 1 號');
  await choose(page, '儲存');
  await expect(page.getByText('尚未確認。')).toBeHidden();
  expect((await ok(site.guest.get('/api/hospitalList'))).at(-1).hospital_name).toBe('測試診所');

  await button(page, '不收案').click();
  await dialog(page).getByLabel('原因').fill('無床位');
  await choose(page, '確認');
  await expect(page).toHaveURL('/case-management');
  expect(await readCase(admin, id)).toMatchObject({
    status: 3,
    status_reason: '無床位',
    hospital: { verified: true },
    referral_time: expect.any(String),
  });

  await page.goto(`/case-management/receiver-audit/${twin.id}`);
  await button(page, '對應到現有醫院').click();
  await dialog(page).getByLabel('出生醫院').selectOption('示範甲婦幼醫院');
  await choose(page, '儲存');
  await expect(page.locator('.banner')).toContainText('示範甲婦幼醫院');
});

test("a decision from a stale screen does not undo a colleague's", async ({ page, admin }) => {
  await visit(page, admin, '/case-management/receiver-audit/10');
  await button(page, '不收案').click();
  await dialog(page).getByLabel('原因').fill('無床位');
  await ok(changeCase(admin, 10, { status: 1, medical_history_no: '1', sex: 1 }));
  await choose(page, '確認');
  await expect(dialog(page)).toContainText('示範主治醫師 已變更此個案的狀態');
  expect((await readCase(admin, 10)).status).toBe(1);
});

test('a receiver enters a referral taken by phone', async ({ page, admin }) => {
  await visit(page, admin, '/case-management');
  await link(page, '登錄電話轉診').click();
  await fillReferrer(page, '示範乙綜合醫院');
  await reachChoice(page);
  await choose(page, '開始轉診');
  await button(page, '確認').click();
  await expect(row(page, '測試產婦')).toContainText(/示範乙綜合醫院 電話轉診.*待審核/);
});

test('home: figures, the pending list, and a calendar that opens its day', async ({ page, site, admin }) => {
  const { id, created_at } = await refer(site.guest);
  await ok(changeCase(admin, id, { status: 1, medical_history_no: 'TODAY1', sex: 1 }));
  await visit(page, admin, '/index');
  await expect(page.locator('.figure')).toHaveText([
    /總轉診人數8 人不含待審核/,
    /本月轉診人數\d+ 人不含待審核/,
    /待審核個案3 筆/,
  ]);
  await expect(page.getByText('尚未設定 LINE 或電子郵件')).toBeVisible();
  await expectUsable(page);

  await page.locator('.month button:not(.has-cases)').first().click();
  await expect(toast(page, '當天無人轉診')).toBeVisible();
  await page.locator('.month [aria-current]').click();
  await expect(page.getByLabel('建立日期')).toHaveValue(created_at.slice(0, 10));
  // Depending on the hour, some of the demo's babies came today too.
  await expect(page.locator('tbody tr').first()).toContainText('TODAY1');
  await expect(page.locator('tbody tr').filter({ hasNotText: created_at.slice(0, 10) })).toHaveCount(0);

  await page.route('**/api/home*', (route) => route.fulfill({ status: 500 }), { times: 1 });
  await link(page, '首頁').click();
  await expect(page.getByText('資料讀取失敗，請稍後再試')).toBeVisible();
  await expect(page.getByText('目前無待審核個案')).toHaveCount(0);
  await button(page, '重試').click();
  await page.locator('.pending a').first().click();
  await expect(page).toHaveURL(/receiver-audit\/8$/);
});
