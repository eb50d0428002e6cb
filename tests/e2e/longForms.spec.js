// A long form is contained, and its draft amended, so that a key is quick. None of that may show.
import { admit, recordOf } from '../support/cases.js';
import { ok } from '../support/client.js';
import { studioFor } from '../support/studio.js';
import { box, button, expect, field, test, visit } from './fixtures.js';

const times = (count, prefix, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [prefix + index, make(index)]));
const number = (title) => ({ title, type: 'number', maximum: 100 });
const group = (title, properties) => ({ title, type: 'object', properties });

async function longRecord(admin) {
  const studio = studioFor(admin, 'longForm');
  const row = group('Row', { amount: number('Amount'), note: { title: 'Note', type: 'string' } });
  await studio.draft({
    form: { title: { zh: '長表單', en: 'Long form' }, block: 'clinical' },
    schema: group('Long form', {
      log: { title: 'Log', type: 'object', additionalProperties: row },
      ...times(30, 'part', (part) =>
        group(
          `Part ${part}`,
          times(8, 'item', (item) => number(`Question ${part}/${item}`)),
        ),
      ),
    }),
  });
  await ok(studio.publish());
  const { id } = await admit(admin);
  await ok(recordOf(admin, id, 'longForm').put({ log: times(40, 'r', (amount) => ({ amount })) }, 0));
  return `/cure-management/edit/${id}?block=clinical&tab=longForm`;
}

/** True if nothing clips or covers the element's middle, top or bottom. */
const isInPlainSight = (locator) =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const pointAt = (y) => element.ownerDocument.elementFromPoint(left + width / 2, y);
    return [top + 1, (top + bottom) / 2, bottom - 1].every((y) => element.contains(pointAt(y)));
  });

test('what is off the screen in a long form can be linked to, found, read out and printed', async ({
  page,
  admin,
}) => {
  await visit(page, admin, `${await longRecord(admin)}&form=longForm&field=part20.item7`);
  const scrolled = () => page.evaluate(() => globalThis.scrollY);
  await expect(box(page, 'part20.item7')).toBeFocused();
  await expect.poll(() => isInPlainSight(field(page, 'part20.item7'))).toBe(true);
  const landed = await scrolled();

  // The menu of a section's last field reaches out of that section.
  await page.keyboard.type('101');
  expect(await scrolled()).toBe(landed);
  await page.keyboard.press('F2');
  expect(await isInPlainSight(page.getByRole('menu'))).toBe(true);
  await page.keyboard.press('Escape');

  // So does that of the last row in a bundle, and the button for marks reaches above the next bundle.
  await box(page, 'log.r11.amount').evaluate((input) => input.scrollIntoView({ block: 'center' }));
  await box(page, 'log.r11.amount').press('F2');
  expect(await isInPlainSight(page.getByRole('menu'))).toBe(true);
  await page.keyboard.press('Escape');
  await box(page, 'log.r12.note').hover();
  await expect
    .poll(() => isInPlainSight(field(page, 'log.r12.note').locator('.field-mark > button')))
    .toBe(true);

  const leftsOf = (cells) =>
    page
      .locator(cells)
      .evaluateAll((all) => all.map((cell) => Math.round(cell.getBoundingClientRect().left)));
  const columns = await leftsOf('.form-table thead tr > *');
  expect([new Set(columns).size, await leftsOf('[data-row="log.r39"] > *')]).toEqual([4, columns]);

  const cdp = await page.context().newCDPSession(page);
  const { nodes } = await cdp.send('Accessibility.getFullAXTree');
  const namesOf = (wanted) =>
    nodes.filter(({ role, ignored }) => !ignored && role?.value === wanted).map(({ name }) => name.value);
  expect(namesOf('textbox')).toHaveLength(320);
  expect(namesOf('textbox')).toContain('Question 29/7');
  expect(namesOf('rowheader')).toHaveLength(40);

  expect(await page.evaluate(() => globalThis.find('Question 29/3'))).toBe(true);
  await expect(page.getByText('Question 29/3')).toBeInViewport();

  await button(page, '儲存').click();
  await expect(box(page, 'part20.item7')).toBeFocused();
  await expect.poll(() => isInPlainSight(field(page, 'part20.item7'))).toBe(true);

  // Only a real table repeats its head on each page, and a clipped part would lose what runs over one.
  await page.setViewportSize({ width: 1000, height: 900 });
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.form-table > table')).toHaveCSS('display', 'table');
  await expect(page.locator('.form-section.level-2').last()).toHaveCSS('contain', 'none');
});

test('the last key outlasts a reload, a closed tab and a crash @new-browser', async ({ context, admin }) => {
  const address = await longRecord(admin);
  const endings = [
    (page) => page.reload(),
    (page) => page.close(),
    async (page) => {
      const cdp = await context.newCDPSession(page);
      const crashed = page.waitForEvent('crash');
      // A crashed page never answers.
      cdp.send('Page.crash').catch(() => undefined);
      await crashed;
    },
  ];
  let typed = '';
  async function reopen() {
    const page = await context.newPage();
    page.on('dialog', (question) => question.accept());
    await visit(page, admin, address);
    await expect(box(page, 'log.r3.note')).toHaveValue(typed);
    return page;
  }
  for (const [round, end] of endings.entries()) {
    const page = await reopen();
    await box(page, 'log.r3.note').press('End');
    await page.keyboard.type(`key${round}`);
    typed += `key${round}`;
    await end(page);
    await page.close();
  }
  await reopen();
});
