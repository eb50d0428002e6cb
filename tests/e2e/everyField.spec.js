import { clinicalFunctions } from '../../src/clinical/vocabulary';
import { isField } from '../../src/engine/model/model';
import { evaluate } from '../../src/engine/save/calculated';
import { flatten } from '../../src/engine/values/values';
import { loadForms } from '../../src/server/features/forms/loadForms';
import { planEdits, ROW_KEY } from '../../src/server/features/snapshots/planEdits';
import { admit, recordOf } from '../support/cases.js';
import { ok } from '../support/client.js';
import { button, expect, expectUsable, save, test, visit } from './fixtures.js';
import { addRows, applyEdits, expectShown, repeatEdits } from './walkForm.js';

const BIRTH = '2023-05-06 03:10:00';

/** The edits for each slot. Some fields exclude one another, so a slot can take more than one pass. */
function* passesOver(form) {
  for (const { slot } of form.definition.form.slots ?? [{}]) {
    const host = { context: { slot, birth: BIRTH }, functions: clinicalFunctions('Asia/Taipei') };
    const filled = new Set();
    for (;;) {
      const { edits, answers } = planEdits(form, host, '2023-05-07', filled);
      if (edits.every(({ path }) => filled.has(path))) break;
      for (const { path } of edits) filled.add(path);
      yield { slot, host, edits, answers };
    }
  }
}

/** Cuts the edits, in their order, into runs that all are repeats or all are not. */
function runsOf(edits, repeats) {
  const runs = [];
  for (const [index, edit] of edits.entries()) {
    const isRepeat = repeats(edit, index);
    if (runs.at(-1)?.isRepeat !== isRepeat) runs.push({ isRepeat, edits: [] });
    runs.at(-1).edits.push(edit);
  }
  return runs;
}

/** Opens a case as a link within the application does, which is several times quicker than loading the page. */
async function turnTo(page, { id, address }) {
  await page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
  await expect(page.locator('.banner')).toContainText(`T${id}`);
}

for (const form of loadForms('schemas').filter(({ definition }) => definition.form.block !== 'referral')) {
  test(`every field of ${form.name}, in every slot, is filled, saved and found again`, async ({
    page,
    admin,
  }) => {
    test.setTimeout(300_000);
    const { block, repeats } = form.definition.form;
    const everFilled = new Set();
    const saved = [];

    for (const { slot, host, edits, answers } of passesOver(form)) {
      const { id } = await admit(admin, { birth: BIRTH });
      const address = `/cure-management/edit/${id}?block=${block}&tab=${slot === undefined ? form.name : `${form.name}_${slot}`}`;
      await (saved.length === 0 ? visit(page, admin, address) : turnTo(page, { id, address }));
      if (repeats) await button(page, '新增一筆').click();
      const onScreen = await addRows(page, form);
      const shown = edits.map((edit) => ({ ...edit, path: onScreen(edit.path) }));
      for (const run of runsOf(shown, (_, index) => everFilled.has(edits[index].path)))
        await (run.isRepeat ? repeatEdits : applyEdits)(page, run.edits);
      await save(page);
      const [stored] = repeats
        ? await ok(admin.get('/api/record-list', { form: form.name, case_management_id: id }))
        : [await ok(recordOf(admin, id, form.name, slot).get())];
      expect(evaluate(form, flatten(stored.answers), host).entered()).toEqual(
        new Map([...flatten(answers)].map(([path, value]) => [onScreen(path), value])),
      );
      saved.push({ id, address: page.url(), shown });
      for (const { path } of edits) everFilled.add(path);
    }

    // From here on the page knows only what the server tells it.
    await page.reload();
    for (const record of saved.toReversed()) {
      if (record !== saved.at(-1)) await turnTo(page, record);
      await expectShown(page, record.shown);
    }
    await expectUsable(page);

    const answerable = [...form.nodes.values()].filter(
      (node) => isField(node) && !node.readOnly && !node.retired,
    );
    expect(
      answerable.map(({ path }) => path.replace('*', ROW_KEY)).filter((path) => !everFilled.has(path)),
    ).toEqual([]);
  });
}
