import { readdirSync, readFileSync } from 'node:fs';
import { Ajv2019 } from 'ajv/dist/2019.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UnreadableFile } from '../../src/authoring/import/frame/note';
import { hostOf } from '../../src/engine/forms.test-support.js';
import { fieldsOf } from '../../src/engine/model/model';
import { evaluate } from '../../src/engine/save/calculated';
import { allErrors } from '../../src/engine/validation/nodeState';
import { nest } from '../../src/engine/values/values';
import { importForms } from '../../src/server/features/forms/importForms';
import { spoiled } from './spoiled.js';

const folder = new URL('outside/schemas/', import.meta.url);
const FILES = Object.fromEntries(
  readdirSync(folder).map((name) => [
    name.replace('.json', ''),
    JSON.parse(readFileSync(new URL(name, folder), 'utf8')),
  ]),
);

const bytesOf = (json) => json && Buffer.from(JSON.stringify(json));

function importOf(json, ui) {
  const { folders, report } = importForms('file.json', bytesOf(json), { names: [], titles: [] }, bytesOf(ui));
  const notes = report[0].notes.filter(({ kind }) => kind !== 'export');
  return {
    ...folders[0],
    notes: notes.map(({ kind, field = '', words }) => `${kind} ${field}: ${words.en}`),
  };
}

const ajv = new Ajv2019({
  strict: false,
  validateFormats: false,
  schemas: [{ $id: 'https://example.org/clinic.json' }],
});

/** Our answers as the schema's own JSON. */
function asData(node, answers) {
  if (node.kind === 'rows')
    return Object.values(answers).map((row) => ('value' in row ? row.value : asData(node.row, row)));
  if (node.kind !== 'group')
    return ['Yes', 'No'].includes(node.options[0]?.title.en) ? answers === 1 : answers;
  const given = node.children.filter(({ key }) => key in answers);
  return Object.fromEntries(
    given.map((child) => [child.key.replace('_', '-'), asData(child, answers[child.key])]),
  );
}

function randomAnswer({ kind, type, format, options }) {
  const codes = options.map(({ code }) => code);
  if (kind === 'choices') return fc.subarray(codes, { minLength: 1 });
  if (kind === 'choice') return fc.constantFrom(...codes);
  if (kind === 'number')
    return fc.constantFrom(0, 1, 2, 4, 8, 12, 100, ...(type === 'number' ? [2.5, 2.25] : []));
  return fc.constantFrom(
    ...({ date: ['2026-01-02'], 'local-date-time': ['2026-01-02 09:30:00'], email: ['a@example.org'] }[
      format
    ] ?? ['1234', '12345', 'x']),
  );
}

/** Random answers, without those that the form would not ask for. */
function* filledIn(form, numRuns) {
  const cells = fieldsOf(form)
    .filter(({ calculated }) => !calculated)
    .flatMap((field) =>
      [...new Set(['r1', 'r2'].map((row) => field.path.replace('*', row)))].map((path) => [
        path,
        fc.option(randomAnswer(field), { freq: 4 }),
      ]),
    );
  for (const drawn of fc.sample(fc.noBias(fc.record(Object.fromEntries(cells))), { seed: 15, numRuns })) {
    let values = Object.entries(drawn).filter(([, value]) => value !== null);
    for (;;) {
      const evaluation = evaluate(form, new Map(values), hostOf(form));
      const asked = values.filter(([path]) => evaluation.isOpen(path));
      if (asked.length === values.length) {
        yield { evaluation, data: asData(form.root, nest(evaluation.values)) };
        break;
      }
      values = asked;
    }
  }
}

/** The paths that RJSF would draw, with Ajv deciding each condition. */
function drawn(schema, data = {}, path = '') {
  const passes = (test) => ajv.validate(test, data);
  const dependents = Object.entries(schema.dependencies ?? {}).filter(([key]) => key in data);
  const parts = [
    ...(schema.allOf ?? []),
    schema.if && (passes(schema.if) ? schema.then : schema.else),
    ...dependents.map(
      ([key, dependent]) =>
        dependent.oneOf?.find(({ properties }) => ajv.validate(properties[key], data[key])) ?? dependent,
    ),
  ];
  return [
    ...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) =>
      inner.properties || inner.allOf ? drawn(inner, data[key], `${path}${key}.`) : path + key,
    ),
    ...parts.flatMap((part) => (part ? drawn(part, data, path) : [])),
  ];
}

test.each(Object.keys(FILES))('%s refuses the same random answers as Ajv', (name) => {
  const { form, notes } = importOf(FILES[name]);
  expect(notes.filter((note) => note.startsWith('condition'))).toEqual([]);
  const validate = ajv.compile(FILES[name].schema ?? FILES[name]);
  const outcomes = new Set();
  for (const { evaluation, data } of filledIn(form, 300)) {
    const isValid = validate(data);
    outcomes.add(isValid);
    expect({ data, isValid: allErrors(evaluation, new Map()).length === 0 }).toEqual({ data, isValid });
  }
  expect(outcomes.size).toBe(2);
});

test.each(['conditions', 'dependencies', 'branches', 'nested'])(
  '%s shows a question exactly where its condition holds',
  (name) => {
    const { form } = importOf(FILES[name]);
    for (const { evaluation, data } of filledIn(form, 200)) {
      const shown = fieldsOf(form)
        .map(({ path }) => path)
        .filter((path) => evaluation.isOpen(path));
      expect({ data, shown: new Set(shown) }).toEqual({ data, shown: new Set(drawn(FILES[name], data)) });
    }
  },
);

const looksOf = ({ form }) =>
  fieldsOf(form).map(({ path, widget, options }) =>
    [path, widget, ...options.map(({ code, title }) => `${code}=${title.en}`)].join(' '),
  );

test('the UI schema gives order, widgets and help, from the same file or a second one', () => {
  const together = importOf(FILES.parent);
  expect(looksOf(together)).toEqual([
    'family_name text',
    'givenName text',
    'age number',
    'pin password',
    'email text',
    'about textarea',
  ]);
  expect(Object.fromEntries(together.form.nodes)).toMatchObject({
    introduction: { description: { en: 'Who to call about the baby.' } },
    age: { title: { en: 'Age in years' } },
    pin: { description: { en: 'At least four digits' } },
  });
  expect(together.notes).toEqual(['detail : "ui:autofocus" was left out']);
  expect(importOf(FILES.parent.schema, FILES.parent.uiSchema).files).toEqual(together.files);
});

test('options keep their labels, a default is only suggested, and the rest is reported', () => {
  const imported = importOf(FILES.widgets);
  expect(looksOf(imported)).toEqual([
    'seen dateTime',
    'due date',
    'site text',
    'awake radio 1=Yes 0=No',
    'agreed tick 1=Yes',
    'cot radio o=Open cot i=Incubator',
    'side select l=Left r=Right',
    'mood radio c=Calm f=Fussy',
    'edition number',
    'remark text',
    'length number',
  ]);
  expect(JSON.parse(imported.files['rules.json']).rules).toEqual([
    { prefill: 'awake', from: 0 },
    { calculate: 'edition', from: 3 },
  ]);
  expect(imported.notes).toEqual([
    expect.stringMatching(/^question photo: .*no files/),
    expect.stringMatching(/^detail site: .*"format"/),
  ]);
  expect(importOf(FILES.references).notes).toEqual([
    expect.stringMatching(/^question family.relatives: .*holds itself/),
    expect.stringMatching(/^question clinic: .*never fetched/),
  ]);
});

test('a condition that rules cannot say is reported, and its question is always shown', () => {
  const { form, notes } = importOf({
    properties: { code: { type: 'string' } },
    if: { properties: { code: { pattern: '^A' } } },
    then: { properties: { ward: { type: 'string' } }, required: ['ward'] },
  });
  expect(notes).toEqual([
    expect.stringMatching(/^condition ward: .*"pattern"/),
    expect.stringMatching(/^condition ward: .*"required"/),
  ]);
  expect([form.rules, form.nodes.has('ward')]).toEqual([[], true]);
});

test('a reference finds a definition by its pointer, its anchor or its own address', () => {
  const { form, notes } = importOf({
    $defs: { a: { type: 'string', format: 'date' }, b: { $anchor: 'dose', type: 'number' } },
    definitions: { c: { $id: 'urn:ward', type: 'string' } },
    properties: { day: { $ref: '#/$defs/a' }, dose: { $ref: '#dose' }, ward: { $ref: 'urn:ward' } },
  });
  expect(notes).toEqual([]);
  expect(fieldsOf(form).map(({ path, kind }) => `${path} ${kind}`)).toEqual([
    'day date',
    'dose number',
    'ward text',
  ]);
});

const doubling = Object.fromEntries(
  Array.from({ length: 40 }, (_, n) => [n, { allOf: [1, 1].map(() => ({ $ref: `#/$defs/${n + 1}` })) }]),
);

test.each([
  ['neither a FHIR', { name: 'a package' }],
  ['This is a UI schema', FILES.parent.uiSchema],
  ['must be its UI schema', FILES.lists, FILES.nested],
  ['too large', { $defs: doubling, $ref: '#/$defs/0' }],
])('a file is refused with "%s"', (cause, json, ui = undefined) => {
  expect(() => importOf(json, ui)).toThrow(cause);
});

test('a spoiled file gives a form or a message, and never a crash', () => {
  const failures = Object.values(FILES)
    .flatMap((file) => spoiled(file, 8))
    .flatMap((json) => {
      try {
        return importOf(json) && [];
      } catch (error) {
        return error instanceof UnreadableFile ? [] : [error];
      }
    });
  expect(failures).toEqual([]);
});
