import { taipeiTime, todayPattern } from '../support/cases.js';
import { ok } from '../support/client.js';
import { keptOnDevice } from './device.js';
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
  test,
  toast,
  visit,
} from './fixtures.js';
import {
  choose,
  fillBaby,
  fillBirth,
  fillHistory,
  fillReferrer,
  fillStaging,
  next,
  reachChoice,
} from './wizardSteps.js';

test.use(PHONE);
test.beforeEach(({ page }) => page.goto('/emergency'));

const referred = (admin) => ok(admin.get('/api/caseManagementAuth', { mom_name: '測試產婦' }));

async function reachStaging(page) {
  await fillReferrer(page);
  await reachChoice(page);
  await choose(page, 'HIE診斷評估');
}

async function finishWithRepliesLost(page) {
  await reachStaging(page);
  await fillStaging(page, '222222201');
  await page.route('**/api/emergency', (route) => route.fetch().then(() => route.abort()));
}

test('step 1 starts with only the date, names what is missing, and warns without blocking', async ({
  page,
}) => {
  await expect(page).toHaveURL(/step=1$/);
  await expect(field(page, 'birth').getByLabel('日期')).toHaveValue(todayPattern());
  await expect(page.getByRole('link', { name: '轉診專線' })).toHaveAttribute('href', 'tel:060000000');
  await expect(page.locator('.field-messages')).toHaveCount(0);
  await next(page);
  await expect(page.locator('.field-messages p > span:last-child:not(.bp6-icon)')).toHaveText([
    '請選擇所屬醫院名稱',
    '請輸入轉診人員職稱',
    '請輸入轉診人員姓名',
    '請輸入聯絡電話',
    '請輸入轉診孕婦姓名',
    '請輸入Gestation age',
    '請輸入BBW',
    '請輸入幾時',
    '請輸入幾分',
    '請選擇1分鐘Apgar score',
    '請選擇5分鐘Apgar score',
    '請選擇Obvious congenital abnormality',
  ]);
  await expect(page.getByLabel('醫院名稱')).toBeFocused();
  await expectUsable(page);

  await fillReferrer(page);
  await fillBaby(page, { weeks: '45', grams: '5200', birth: taipeiTime(-2) });
  await next(page);
  await expect(field(page, 'birth')).toContainText('出生時間不可晚於現在');
  await expect(page.getByText('資料疑似異常，請確認是否輸入正確')).toHaveCount(2);
  await fillBirth(page, taipeiTime(1));
  await next(page);
  await expect(dialog(page)).toContainText('啟動 HIE 診斷及轉診');
});

test('every control is at least 44 px high', async ({ page }) => {
  await fillReferrer(page);
  await option(page, 'oca', 0).check();
  const heights = await page
    .locator('main :is(button, select, input[type=text], .option)')
    .evaluateAll((all) => all.map((element) => element.offsetHeight));
  expect(heights.length).toBeGreaterThan(15);
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
});

test('the hint names its reason, and stops reassuring once the blood gas is in', async ({ page }) => {
  await fillReferrer(page);
  for (const [baby, reason] of [
    [{ weeks: '34' }, '此個案懷孕週數小於 35 週，不符合'],
    [{ grams: '1799' }, '此個案出生體重小於 1800 公克，不符合'],
    [{ grams: '3.2' }, '3.2 公斤請輸入 3200'],
    [{ birth: taipeiTime(6) }, '此個案出生已滿 6 小時，不符合'],
    [{ apgars: ['8', '9'] }, '無明顯周產期窒息症狀'],
  ]) {
    await fillBaby(page, baby);
    await next(page);
    await expect(dialog(page)).toContainText(reason);
    await choose(page, '返回');
  }
  await next(page);
  await choose(page, '確認');
  await fillHistory(page);
  await next(page);
  await expect(dialog(page)).toContainText('啟動 HIE 診斷及轉診');
  await expectUsable(page);
});

test('step 2 shows, requires and clears its dependent answers', async ({ page }) => {
  await fillReferrer(page);
  await fillBaby(page);
  await next(page);
  await choose(page, '確認');
  await expect(field(page, 'vacuum')).toBeVisible();
  await button(page, '取消').click();
  await page.goBack();
  await expect(field(page, 'bbw')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goForward();
  await expect(field(page, 'vacuum')).toBeVisible();
  await next(page);
  for (const words of ['Fetal presentation', 'Delivery', 'Vacuum', '麻醉方式', '產後急救', '血液氣體分析'])
    await expect(page.getByText(`請選擇${words}`)).toBeVisible();
  await expect(field(page, 'ph')).toHaveCount(0);

  await option(page, 'blood_gas', 1).check();
  await box(page, 'ph').fill('-7');
  await expect(field(page, 'ph')).toContainText('不可為負值');
  await expect(field(page, 'base_excess')).toContainText('請輸入Base Excess (鹼基)');
  await button(page, '切換正負號').tap();
  await page.keyboard.type('12.5');
  await expect(box(page, 'base_excess')).toHaveValue('-12.5');

  await option(page, 'blood_gas', 0).check();
  await expect(page.getByText('已清除：PH (酸鹼值)、Base Excess (鹼基)')).toBeVisible();
  await button(page, '復原').tap();
  await expect(box(page, 'base_excess')).toHaveValue('-12.5');

  await option(page, 'event', 12).check();
  await box(page, 'other_word').fill('臍帶繞頸');
  await button(page, '上一步').tap();
  await expect(box(page, 'bbw')).toHaveValue('3200');
  await page.goBack();
  await expect(box(page, 'other_word')).toHaveValue('臍帶繞頸');
  await option(page, 'event', 12).uncheck();
  await expect(field(page, 'other_word')).toHaveCount(0);
});

test('referring without staging drops that step, then shows the receipt and returns to sign-in', async ({
  page,
  admin,
}) => {
  await fillReferrer(page, '示範甲婦幼醫院');
  await reachChoice(page);
  await choose(page, '開始轉診');
  await expect(page).toHaveURL(/step=4$/);
  await expect(page.locator('.steps li')).toHaveText([/轉診資料/, /周產期病史/, /結果/]);
  await expect(page.getByRole('link', { name: '撥打轉診專線 06-0000000' })).toBeVisible();
  expect(await referred(admin)).toMatchObject([{ hie_stage: null, hospital_id: 2, source: 'guest' }]);
  await expectUsable(page);

  await page.goBack();
  await expect(page).toHaveURL(/step=4$/);
  await button(page, '確認').tap();
  await expect(page).toHaveURL(/step=5$/);
  await expect(field(page, 'user_phone')).toContainText('06-2353535 分機 123');
  await expect(page.locator('.steps, main input:enabled')).toHaveCount(0);
  await button(page, '確認').tap();
  await expect(dialog(page)).toContainText('返回登入頁面');
  await choose(page, '確認');
  await expect(page.getByRole('heading', { name: '登入' })).toBeVisible();
});

test('an unfinished examination can be finished or discarded', async ({ page, admin }) => {
  await reachStaging(page);
  await fillStaging(page, '22');
  await next(page);
  await choose(page, '繼續填寫');
  await expect(field(page, 'posture')).toContainText('Staging需全部填寫或全部都不填');
  await next(page);
  await expect(dialog(page)).toContainText('是否放棄 Staging 評估');
  await choose(page, '確認');
  await expect(page).toHaveURL(/step=4$/);
  expect(await referred(admin)).toMatchObject([
    { hie_stage: null, hospital: { hospital_name: '測試診所', verified: false } },
  ]);
});

test('a contradiction asks for acknowledgement, again after any change', async ({ page, admin }) => {
  await reachStaging(page);
  await fillStaging(page, '000000300');
  await expect(page.getByText('Stage 1 · 接近中度')).toBeVisible();
  await expectUsable(page);
  for (const change of [() => option(page, 'tone', 1).check(), () => undefined]) {
    await next(page);
    await expect(dialog(page)).toContainText(
      'Consciousness和Autonomic symptom相互矛盾，請再次確認是否填寫正確',
    );
    await choose(page, '確認');
    await change();
  }
  expect(await referred(admin)).toEqual([]);
  await next(page);
  await expect(page).toHaveURL(/step=4$/);
  expect(await referred(admin)).toMatchObject([{ hie_stage: 1, borderline: true }]);
});

test('a lost reply says that it may have arrived, and trying again, twice over, makes one case', async ({
  page,
  admin,
}) => {
  await finishWithRepliesLost(page);
  await button(page, '下一步').dblclick();
  await expect(page.getByRole('alert')).toContainText(/視同尚未送出.*06-0000000.*無法確定是否已送達/);
  await expect(field(page, 'mom_name')).toContainText('測試產婦');
  await button(page, '立即重試').tap();

  await page.unrouteAll({ behavior: 'wait' });
  await expect(page.getByText('轉診已送達系統')).toBeVisible();
  expect(await referred(admin)).toHaveLength(1);
});

test('one that had arrived when it was withdrawn and changed does not pass for the changed one', async ({
  page,
  admin,
}) => {
  await finishWithRepliesLost(page);
  await next(page);
  await button(page, '撤回，不再重試').tap();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/已撤回.*無法確定是否已送達/);

  await option(page, 'tone', 3).check();
  await next(page);
  await expect(page.getByRole('alert')).toContainText(/先前送出的轉診已經收到.*06-0000000.*修改並未儲存/);
  const cases = await referred(admin);
  expect(cases).toMatchObject([{ referral_information: { staging: { tone: 2 } } }]);

  await expect(page.getByRole('alert')).toContainText(`個案編號${cases[0].id}`);
  // Sending once more, with no signal, must not put its arrival back in doubt.
  await page.route('**/api/emergency', (route) => route.abort());
  await next(page);
  await expect(toast(page, '先前送出的轉診已經收到')).toBeVisible();
  await page.reload();
  const [status] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: '轉診狀態連結' }).tap(),
  ]);
  await expect(status.getByText('轉診已送達系統')).toBeVisible();
  expect(await referred(admin)).toHaveLength(1);
});

test('the status link of a withdrawn one is found after a start with no signal, and a lost look-up @new-browser', async ({
  page,
  admin,
  context,
}) => {
  await reachStaging(page);
  await fillStaging(page, '222222201');
  await context.setOffline(true);
  await next(page);
  await expect(button(page, '撤回，不再重試')).toBeVisible();
  await page.route('**/api/emergency', (route) => route.fetch().then(() => route.abort()));
  await context.setOffline(false);
  await expect.poll(() => referred(admin)).toHaveLength(1);
  await button(page, '撤回，不再重試').tap();
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  const isFirstVersion = (request) => request.postDataJSON()?.staging?.tone === 2;
  await page.route('**/api/emergency', (route) =>
    isFirstVersion(route.request()) ? route.abort() : route.continue(),
  );
  await option(page, 'tone', 3).check();
  await Promise.all([page.waitForEvent('requestfailed', isFirstVersion), next(page)]);
  await expect(page.getByRole('alert')).toContainText('先前送出的轉診已經收到');
  await next(page);
  await expect(toast(page, '先前送出的轉診已經收到')).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByRole('link', { name: '轉診狀態連結' })).toBeVisible();
  expect(await referred(admin)).toHaveLength(1);
});

test('the limit on guests shows the hotline, keeps the answers, and is tried again from any screen', async ({
  page,
  admin,
}) => {
  const reasons = { 'zh-TW': '轉診次數過多', en: 'Too many referrals' };
  await page.route('**/api/emergency', (route) =>
    route.fulfill({
      status: 423,
      json: { message: reasons[route.request().headers()['accept-language']], errors: {} },
    }),
  );
  await fillReferrer(page);
  await reachChoice(page);
  await choose(page, '開始轉診');
  await expect(page.getByRole('alert')).toContainText(/^\s*尚未送出：請撥打轉診專線.*06-0000000轉診次數過多/);
  await expect(field(page, 'base_excess')).toContainText('-18.5');
  await expectUsable(page);
  await button(page, 'English').click();
  await expect(page.getByRole('alert')).toContainText(reasons.en);
  await button(page, '中文').click();
  await expect(page.getByRole('alert')).toContainText(reasons['zh-TW']);

  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText(/尚未送出.*仍在重試/);
  await expect(page.locator('body')).not.toContainText('測試');
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await expect(page.getByText('的轉診已送達系統')).toBeVisible();
  expect(await referred(admin)).toHaveLength(1);
  expect(await keptOnDevice(page)).not.toContain('測試');
});

test("a sender's referral outlasts their sign-in, and goes under no other", async ({ page, site, admin }) => {
  const sender = await site.as('sender-a');
  await page.route('**/api/caseManagementAuthOther', (route) => route.abort());
  await visit(page, sender, '/add-referral');
  await box(page, 'user_phone').fill('06-0000000');
  await reachChoice(page);
  await choose(page, '開始轉診');
  await expect(page.locator('.not-sent')).toBeVisible();
  expect(await keptOnDevice(page)).not.toContain('測試');
  await sender.get('/api/logout');
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(dialog(page)).toContainText(/登入已逾時.*尚未送出.*重新登入後/);
  await link(dialog(page), '撥打轉診專線 06-0000000').click({ trial: true });
  await expectUsable(page);
  await page.reload();
  await expect(page.getByRole('alert').filter({ hasText: '尚未送出' })).toContainText('重新登入後才會送出');

  await visit(page, await site.as('sender-b'), '/add-referral');
  await expect(box(page, 'mom_name')).toHaveValue('');
  await expect(page.locator('.left-behind')).toHaveCount(0);
  await visit(page, await site.as('sender-a'), '/case-management');
  await expect(page.getByText('的轉診已送達系統')).toBeVisible();
  expect(await referred(admin)).toMatchObject([{ source: 'sender', hospital_id: 2 }]);
});

test("a guest's answers come back on a reload, and on another visit only for whoever knows the name", async ({
  page,
}) => {
  await fillReferrer(page);
  await fillBaby(page);
  await next(page);
  await choose(page, '確認');
  await option(page, 'blood_gas', 1).check();
  await box(page, 'ph').fill('6,9');
  await page.reload();
  await expect(page.getByText('這筆轉診尚未送出')).toBeVisible();
  await expect(box(page, 'ph')).toHaveValue('6,9');
  await next(page);
  await expect(field(page, 'ph')).toContainText('請勿使用逗號');

  await page.goto('/emergency');
  await expect(box(page, 'mom_name')).toHaveValue('');
  await button(page, '繼續填寫').tap();
  await expect(page.locator('body')).not.toContainText('測試');
  await box(dialog(page), 'name').fill('測試護理師');
  await choose(page, '確認');
  await expect(dialog(page)).toContainText('與未完成的轉診不符');
  await box(dialog(page), 'name').fill(' 測試產婦');
  await choose(page, '確認');
  await expect(box(page, 'ph')).toHaveValue('6,9');

  await button(page, '捨棄草稿').tap();
  await choose(page, '捨棄草稿');
  await expect(box(page, 'mom_name')).toHaveValue('');
  expect(await keptOnDevice(page)).not.toContain('測試');
});

test("the server's refusal goes to its field, on its step", async ({ page }) => {
  await reachStaging(page);
  await fillStaging(page, '222222201');
  await page.route(
    '**/api/emergency',
    (route) => route.continue({ postData: { ...route.request().postDataJSON(), bbw: -1 } }),
    { times: 1 },
  );
  await next(page);
  await expect(field(page, 'bbw')).toContainText('必須大於 0');
  await expect(box(page, 'bbw')).toBeFocused();
  await expect(page.locator('.not-sent h2')).toHaveText('尚未送出：請撥打轉診專線');
  await expect(box(page, 'mom_name')).toHaveValue('測試產婦');
});

test('the address cannot skip ahead; Cancel and Previous leave, asking first', async ({ page }) => {
  await page.goto('/emergency?step=4');
  await expect(page).toHaveURL(/step=1$/);
  await fillReferrer(page);
  await button(page, '上一步').tap();
  await choose(page, '繼續填寫');
  await button(page, '取消').tap();
  await expect(dialog(page)).toContainText('HIE評估階段已結束');
  await choose(page, '確認');
  await expect(page).toHaveURL('/');
  expect(await keptOnDevice(page)).not.toContain('測試');

  await page.goto('/emergency');
  await button(page, '上一步').tap();
  await expect(page).toHaveURL('/');
});

test('one tap turns the wizard into English, answers kept', async ({ page }) => {
  await box(page, 'bbw').fill('1,5');
  await button(page, 'English').tap();
  await button(page, 'Next').tap();
  await expect(page.getByLabel('BBW (birth weight)')).toHaveValue('1,5');
  // The switch names the other language.
  expect((await page.locator('body').innerText()).replace('中文', '')).not.toMatch(/\p{Script=Han}/u);
});
