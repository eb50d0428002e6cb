import { ROW_KEY } from '../../src/server/features/snapshots/planEdits';
import { enterAll, ticking, typing } from './enterAll.js';
import { box, expect, field, option } from './fixtures.js';

// Fills and reads a form by walking its definition, so a field added later is covered by itself.

const partsOf = (value) => [value.slice(0, 10), value.slice(11, 16)];

/** Adds a row to each table. The page chooses its key, so this gives the function that turns a planned path into the page's. */
export async function addRows(page, { tables }) {
  const rows = [];
  for (const { path } of tables) {
    await field(page, path).getByRole('button').click();
    const cell = await page.locator(`[data-path^="${path}."]`).first().getAttribute('data-path');
    rows.push([`${path}.${ROW_KEY}`, cell.slice(0, cell.indexOf('.', path.length + 1))]);
  }
  return (path) => rows.reduce((found, [planned, real]) => found.replace(planned, real), path);
}

export async function applyEdits(page, edits) {
  for (const { path, value, node } of edits) {
    if (node.widget === 'select') await box(page, path).selectOption(String(value));
    else if (node.widget === 'tick') await field(page, path).locator('label').first().click();
    else if (node.options.length > 0)
      for (const code of [value].flat()) await option(page, path, code).check();
    else if (node.kind !== 'dateTime') await box(page, path).fill(String(value));
    else
      for (const [index, part] of partsOf(value).entries())
        await field(page, path).locator('input').nth(index).fill(part);
  }
}

function entriesFor({ path, value, node }) {
  if (node.widget === 'tick') return [{ selector: `[data-path="${path}"] input` }];
  if (node.options.length > 0 && node.widget !== 'select')
    return [value].flat().map((code) => ticking(path, code));
  return (node.kind === 'dateTime' ? partsOf(value) : [value]).map((part, nth) => typing(path, part, nth));
}

/** The same without the mouse, for fields that `applyEdits` has already tried in another slot. */
export const repeatEdits = (page, edits) => enterAll(page, edits.flatMap(entriesFor));

export async function expectShown(page, edits) {
  const shown = () =>
    page.evaluate(
      (paths) =>
        paths.map((path) => {
          const controls = [
            ...document.querySelectorAll(`[data-path="${path}"] :is(input, select, textarea)`),
          ];
          return [
            path,
            controls
              .filter(({ type, checked }) => checked || !['radio', 'checkbox'].includes(type))
              .map(({ value }) => value),
          ];
        }),
      edits.map(({ path }) => path),
    );
  const wanted = edits.map(({ path, value, node }) => [
    path,
    node.kind === 'dateTime' ? partsOf(value) : [value].flat().map(String),
  ]);
  await expect.poll(shown).toEqual(wanted);
}
