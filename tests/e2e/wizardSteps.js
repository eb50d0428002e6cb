import { HISTORY, STAGING_ITEMS, taipeiTime } from '../support/cases.js';
import { enterAll, ticking, typing } from './enterAll.js';
import { box, button, dialog, field, option } from './fixtures.js';

export const next = (page) => button(page, '下一步').click();
export const choose = (page, name) => button(dialog(page), name).click();

export async function fillBirth(page, birth) {
  const [date, hour, minute] = birth.split(/[ :]/);
  await field(page, 'birth')
    .getByLabel(/^(日期|Date)$/)
    .fill(date);
  await field(page, 'birth')
    .getByLabel(/^(時|Hour)$/)
    .selectOption(hour);
  await field(page, 'birth')
    .getByLabel(/^(分|Minute)$/)
    .selectOption(minute);
}

export async function fillReferrer(page, hospital = '測試診所') {
  await page.getByLabel('醫院名稱').fill(hospital);
  await page.getByLabel('轉診人員職稱').selectOption('護理師');
  await page.getByLabel('轉診人員姓名').fill('測試護理師');
  await page.getByLabel('聯絡電話').fill('06-2353535 分機 123');
}

export async function fillBaby(
  page,
  { mother = '測試產婦', weeks = '39', grams = '3200', birth = taipeiTime(1), apgars = ['0', '3'] } = {},
) {
  await box(page, 'mom_name').fill(mother);
  await box(page, 'gestation_age').selectOption(weeks);
  await box(page, 'bbw').fill(grams);
  await fillBirth(page, birth);
  await box(page, 'apgar_score_1').selectOption(apgars[0]);
  await box(page, 'apgar_score_5').selectOption(apgars[1]);
  await option(page, 'oca', 0).check();
}

export function fillHistory(page) {
  const { ph, base_excess, event, ...choices } = HISTORY;
  return enterAll(page, [
    ...Object.entries(choices).map(([path, code]) => ticking(path, code)),
    typing('ph', ph),
    typing('base_excess', base_excess),
    ...event.map((code) => ticking('event', code)),
  ]);
}

export const fillStaging = (page, codes) =>
  enterAll(
    page,
    [...codes].map((code, index) => ticking(STAGING_ITEMS[index], code)),
  );

/** From the baby's part of step 1 to the choice after step 2. */
export async function reachChoice(page, baby) {
  await fillBaby(page, baby);
  await next(page);
  await choose(page, '確認');
  await fillHistory(page);
  await next(page);
}
