import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UnreadableFile } from '../../src/authoring/import/frame/note';
import { fieldsOf } from '../../src/engine/model/model';
import { importForms } from '../../src/server/features/forms/importForms';
import { compareWithFhir } from './fhirLogic.js';
import { spoiled } from './spoiled.js';

const HL7 = 'http://hl7.org/fhir/StructureDefinition/';
const SDC = 'http://hl7.org/fhir/uv/sdc/StructureDefinition/sdc-questionnaire-';

const core = (name, value) => ({ url: HL7 + name, ...value });
const fhirPath = (expression, name) => ({ valueExpression: { name, language: 'text/fhirpath', expression } });
const sdc = (name, expression) => ({ url: SDC + name, ...fhirPath(expression) });
const control = (code) => core('questionnaire-itemControl', { valueCodeableConcept: { coding: [{ code }] } });
const coding = (code) => ({ system: 'urn:example', code, display: code.toUpperCase() });
const option = (code, valueDecimal) => ({
  valueCoding: coding(code),
  ...(valueDecimal !== undefined && { extension: [core('ordinalValue', { valueDecimal })] }),
});
const item = (linkId, type, more) => ({ linkId, text: linkId, type, ...more });
const questionnaireOf = (items, more) => ({
  resourceType: 'Questionnaire',
  name: 'Visit',
  item: items,
  ...more,
});

function importOf(json) {
  const { folders, report } = importForms('visit.json', Buffer.from(JSON.stringify(json)), {
    names: [],
    titles: [],
  });
  const notes = report[0].notes.filter(({ kind }) => kind !== 'export');
  const rules = JSON.parse(folders[0]?.files['rules.json'] ?? '{}').rules;
  return {
    form: folders[0]?.form,
    folders,
    rules,
    notes: notes.map(({ kind, field, words }) => `${kind} ${field}: ${words.en}`),
  };
}

const KG = { system: 'http://unitsofmeasure.org', code: 'kg' };

const ASKED = [
  item('fed', 'boolean'),
  item('tone', 'choice', { answerOption: [option('low', 2), option('normal', 0), option('high', 1)] }),
  item('cry', 'choice', {
    answerOption: [option('weak', 1), option('strong', 0), { valueCoding: { code: 'unheard' } }],
  }),
  item('signs', 'choice', {
    repeats: true,
    answerOption: [option('pale', 1), option('cold', 2), option('limp', 4)],
  }),
  item('place', 'choice', { answerValueSet: 'https://example.org/ValueSet/places' }),
  item('grade', 'integer', { answerOption: [1, 2, 3].map((valueInteger) => ({ valueInteger })) }),
  item('age', 'integer'),
  item('weight', 'quantity', { extension: [core('questionnaire-unit', { valueCoding: KG })] }),
  item('seen', 'date'),
  item('at', 'time'),
  item('note', 'string'),
  item('amount', 'decimal', { enableWhen: [{ question: 'fed', operator: '=', answerBoolean: true }] }),
];

/** Every key here is its linkId. */
function expectSameLogic(items, runs, more) {
  const questionnaire = questionnaireOf([...ASKED, ...items], more);
  const { form, notes } = importOf(questionnaire);
  expect(notes.filter((note) => /^(condition|calculation|question)/.test(note))).toEqual([]);
  const pathOf = (linkId) => [...form.nodes.values()].find(({ key }) => key === linkId)?.path;
  const found = compareWithFhir(questionnaire, form, pathOf, runs);
  expect(found.differences.slice(0, 1)).toEqual([]);
  return found;
}

const of = (linkId) => `%resource.repeat(item).where(linkId='${linkId}').answer`;
const inRows = (linkId) => `%resource.item.where(linkId='doses').item.where(linkId='${linkId}').answer`;
const withAnswers = (expression) => expression.replace(/#(\w+)/g, (_, linkId) => of(linkId));

describe('logic keeps its meaning on random answers', () => {
  test('enableWhen, in chains and on groups', () => {
    const [equality, order] = [
      ['=', '!='],
      ['=', '!=', '>', '<', '>=', '<='],
    ];
    const comparisons = [
      ['fed', equality, { answerBoolean: false }],
      ['tone', equality, { answerCoding: coding('low') }],
      ['signs', equality, { answerCoding: { code: 'cold' } }],
      ['place', equality, { answerCoding: coding('home') }],
      ['note', equality, { answerString: 'none' }],
      ['grade', order, { answerInteger: 2 }],
      ['age', order, { answerInteger: 0 }],
      ['amount', order, { answerDecimal: 2.5 }],
      ['weight', order, { answerQuantity: { value: 3, ...KG } }],
      ['seen', order, { answerDate: '2026-01-01' }],
      ['at', order, { answerTime: '12:00:00' }],
    ].flatMap(([question, operators, answer]) => [
      ...operators.map((operator) => ({ question, operator, ...answer })),
      ...[true, false].map((answerBoolean) => ({ question, operator: 'exists', answerBoolean })),
    ]);
    const enabling = fc.record({
      enableWhen: fc.array(fc.constantFrom(...comparisons), { minLength: 1, maxLength: 3 }),
      enableBehavior: fc.constantFrom('all', 'any'),
    });
    const items = fc
      .sample(enabling, { seed: 15, numRuns: 40 })
      .flatMap((logic, n) => [
        item(`a${n}`, n % 2 ? 'boolean' : 'group', { ...logic, item: [item(`b${n}`, 'boolean')] }),
        item(`c${n}`, 'string', { enableWhen: [{ question: `b${n}`, operator: '!=', answerBoolean: true }] }),
      ]);
    const alone = comparisons.map((one, n) => item(`d${n}`, 'string', { enableWhen: [one] }));
    const { conditions, disabled } = expectSameLogic([...items, ...alone], 60);
    expect(disabled / conditions).toBeGreaterThan(0.2);
    expect(disabled / conditions).toBeLessThan(0.8);
  });

  test('enableWhenExpression', () => {
    const tests = [
      '#fed.value',
      '#fed.valueBoolean = false',
      "#tone.value.code = 'low'",
      "#tone.valueCoding.code != 'low'",
      "#tone.value.code in ('low' | 'high')",
      "#tone.value.code.startsWith('n')",
      "#signs.value.code = 'cold'",
      "#signs.value.code != 'cold'",
      "#signs.value.code contains 'cold'",
      "#signs.value.where(code = 'pale' or code = 'limp').exists()",
      "#signs.all(value.code != 'limp')",
      '#signs.count() > 1',
      "#place.value.code = 'home'",
      "#place.value.code != 'home'",
      '#grade.value >= 2',
      '#grade.value < #age.value',
      '#age.value + #amount.value > 4',
      '#weight.value.value <= 3',
      '#seen.value > @2026-01-01',
      '#at.value < @T12:00:00',
      "#note.value = 'none'",
      '#amount.empty()',
      '#age.first().value.hasValue()',
      '#cry.value.weight() = 0',
      'iif(#age.value > 2, #fed.value, true)',
    ];
    const { logic } = fc.letrec((tie) => ({
      logic: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(...tests),
        tie('logic').map((inner) => `(${inner}).not()`),
        fc
          .tuple(tie('logic'), fc.constantFrom('and', 'or', 'xor', 'implies'), tie('logic'))
          .map(([a, word, b]) => `(${a}) ${word} (${b})`),
      ),
    }));
    const all = [
      ...tests,
      ...tests.map((one) => `(${one}).not()`),
      ...fc.sample(logic, { seed: 15, numRuns: 30 }),
    ];
    const items = all.map((one, n) =>
      item(`e${n}`, 'display', { extension: [sdc('enableWhenExpression', withAnswers(one))] }),
    );
    // A few at a time, since each expression searches all the items.
    while (items.length > 0) {
      const some = items.splice(0, 12);
      expect(expectSameLogic(some, 40).conditions).toBe(40 * (some.length + 1));
    }
  });

  test('calculations, with variables, scores and rows', () => {
    const calculated = (type, expression, n, more) =>
      item(`f${n}`, type, { extension: [sdc('calculatedExpression', withAnswers(expression))], ...more });
    const numbers = [
      '%twice - #amount.value / #age.value',
      '#tone.value.weight() + #cry.value.ordinal()',
      "%resource.item.where(linkId.matches('^(tone|cry|signs)$')).answer.value.weight().sum()",
      '#signs.value.weight().max()',
      "%questionnaire.item.where(linkId='cry').answerOption.where(valueCoding.code = #cry.valueCoding.code).extension.valueDecimal",
      'iif(#age.value > 2, 1, iif(#fed.value, -2, {}))',
      '#age.value.combine(#amount.value).avg()',
      '#age.value.combine(#grade.value).aggregate($this + $total, 0)',
      '(#weight.value.value / #age.value.power(2)).round(1)',
      '(#age.value.ln() * -0.5).exp() + #amount.value.sqrt().floor() + (#age.value - 9).abs().ceiling()',
      '#fed.value.toInteger()',
      `${inRows('dose')}.value.sum()`,
      `${inRows('dose')}.count()`,
      `${inRows('route')}.value.weight().max()`,
    ];
    const row = [
      item('dose', 'integer'),
      item('route', 'choice', { answerOption: [option('oral', 1), option('vein', 3)] }),
      item('line', 'string', {
        enableWhen: [{ question: 'route', operator: '=', answerCoding: coding('vein') }],
      }),
      calculated('decimal', '%dose / #weight.value.value', 'Row'),
    ];
    const items = [
      ...numbers.map((expression, n) => calculated('decimal', expression, n)),
      calculated('boolean', '%twice > 4', 'Yes'),
      calculated('string', "iif(#fed.value, 'fed', 'not fed') + iif(#age.exists(), '!', '')", 'Text'),
      calculated('choice', "iif(#age.value > 2, 'old', 'new')", 'Code', {
        answerOption: [option('new'), option('old')],
      }),
      item('doses', 'group', {
        repeats: true,
        item: row,
        extension: [core('variable', fhirPath("item.where(linkId='dose').answer.value", 'dose'))],
      }),
    ];
    const extension = [core('variable', fhirPath("item.where(linkId='age').answer.value * 2", 'twice'))];
    expect(expectSameLogic(items, 60, { extension }).calculations).toBeGreaterThan(60 * 17);
  });
});

test.each([
  [{ enableWhen: [{ question: 'nothing', operator: 'exists', answerBoolean: true }] }, 'names no question'],
  [{ enableWhen: [{ question: 'tone', operator: '=', answerString: 'low' }] }, 'cannot be compared'],
  [
    { enableWhen: [{ question: 'weight', operator: '>', answerQuantity: { value: 3, code: 'g' } }] },
    'cannot be compared',
  ],
  [{ enableWhen: [{ question: 'seen', operator: '>', answerDate: '2026' }] }, 'cannot be compared'],
  [{ enableWhen: [{ question: 'dose', operator: '>', answerInteger: 1 }] }, 'an item that repeats'],
  [
    { enableWhen: ['fed', 'age'].map((question) => ({ question, operator: 'exists', answerBoolean: true })) },
    'no enableBehavior',
  ],
  [{ enableWhen: 'fed' }, 'names no question'],
  ["%patient.gender = 'male'", 'from outside'],
  ['#age.value >', 'not valid FHIRPath'],
  ['#age.value', 'cannot say'],
  ['(#age.value | #amount.value).sum() > 1', 'cannot say “|”'],
  [`${inRows('dose')}.where(value > 1).exists()`, 'cannot say'],
  ['#dose.value.sum() > 1', 'cannot say'],
  ["#place.value.display = 'Home'", 'cannot say'],
  ["%resource.item.where(linkId='dose').answer.exists()", 'names no question'],
  ['#grade.value.weight() > 1', 'from outside'],
  ['%loop', 'from outside'],
  [`${'iif('.repeat(30)}#fed.value${', 1, 0) > #age.value'.repeat(30)}`, 'too large'],
])('the condition %j is reported, and its question is always shown', (logic, cause) => {
  const loop = core('variable', fhirPath('%loop', 'loop'));
  const more =
    typeof logic === 'string'
      ? { extension: [loop, sdc('enableWhenExpression', withAnswers(logic))] }
      : logic;
  const doses = item('doses', 'group', { repeats: true, item: [item('dose', 'integer')] });
  const { form, notes } = importOf(questionnaireOf([...ASKED, doses, item('x', 'string', more)]));
  expect(notes.filter((note) => note.startsWith('condition x'))).toEqual([expect.stringContaining(cause)]);
  expect(form.rules.filter(({ target }) => target === 'x')).toEqual([]);
});

const translation = (valueCode, valueString) => ({
  extension: [
    core('translation', {
      extension: [
        { url: 'lang', valueCode },
        { url: 'content', valueString },
      ],
    }),
  ],
});

const EVERY_TYPE = {
  resourceType: 'Bundle',
  entry: [
    {
      resourceType: 'ValueSet',
      url: 'urn:sides',
      expansion: { contains: [coding('left'), coding('right')] },
    },
    questionnaireOf(
      [
        item('intro', 'display', { text: 'Ask <b> first' }),
        item('1.1', 'string', {
          text: 'Cot',
          _text: translation('zh-TW', '床號'),
          maxLength: 4,
          required: true,
          extension: [core('regex', { valueString: '[A-Z]\\d+' })],
          item: [item('help', 'display', { text: 'As on the door', extension: [control('help')] })],
        }),
        item('pain', 'integer', {
          initial: [{ valueInteger: 0 }],
          extension: [
            control('slider'),
            core('minValue', { valueInteger: 0 }),
            core('maxValue', { valueInteger: 10 }),
          ],
        }),
        item('mass', 'quantity', {
          extension: ['g', 'kg'].map((code) => core('questionnaire-unitOption', { valueCoding: { code } })),
        }),
        item('side', 'choice', { answerValueSet: 'urn:sides|1', extension: [control('drop-down')] }),
        item('reflex', 'open-choice', { answerValueSet: '#reflexes' }),
        item('country', 'choice', { answerValueSet: 'https://example.org/countries' }),
        item('drugs', 'choice', {
          repeats: true,
          answerOption: [
            option('a'),
            { ...option('none'), extension: [core('questionnaire-optionExclusive', { valueBoolean: true })] },
          ],
        }),
        item('phones', 'string', { repeats: true }),
        item('visits', 'group', {
          repeats: true,
          item: [item('when', 'dateTime'), item('links', 'url', { repeats: true })],
        }),
        item('version', 'integer', {
          initial: [{ valueInteger: 2 }],
          extension: [core('questionnaire-hidden', { valueBoolean: true })],
        }),
        item('scan', 'attachment', { extension: [core('maxSize', { valueDecimal: 9 })] }),
      ],
      {
        language: 'en',
        contained: [
          {
            resourceType: 'ValueSet',
            id: 'reflexes',
            compose: {
              include: [
                {
                  system: 'urn:example',
                  concept: [{ code: 'moro', extension: [core('itemWeight', { valueDecimal: 2 })] }],
                },
              ],
            },
          },
        ],
      },
    ),
  ].map((resource) => ({ resource })),
};

test('each type of item is carried over, or reported', () => {
  const { form, rules, notes } = importOf(EVERY_TYPE);
  expect(
    fieldsOf(form).map(({ path, widget, options }) =>
      [path, widget, ...options.map(({ code }) => code)].join(' '),
    ),
  ).toEqual([
    'q_1_1 text',
    'pain slider',
    'mass number',
    'mass_unit radio g kg',
    'side select left right',
    'reflex radio moro other',
    'reflex_other text',
    'country text',
    'drugs checkboxes a none',
    'phones.*.value text',
    'visits.*.when dateTime',
    'visits.*.links text',
    'version number',
  ]);
  expect(Object.fromEntries(form.nodes)).toMatchObject({
    intro: { display: true, description: { en: 'Ask <b> first' } },
    q_1_1: {
      title: { zh: '床號', en: 'Cot' },
      description: { en: 'As on the door' },
      maxLength: 4,
      pattern: '^(?:[A-Z]\\d+)$',
    },
    pain: { minimum: 0, maximum: 10 },
    reflex: { options: [{ score: 2 }, { score: null }] },
    drugs: { options: [{ code: 'a' }, { exclusive: true }] },
  });
  expect(rules).toEqual(
    expect.arrayContaining([
      { expect: 'q_1_1' },
      { prefill: 'pain', from: 0 },
      { show: 'reflex_other', when: { field: 'reflex', is: 'other' } },
      { hide: 'version', when: { value: 1, is: 1 }, clear: false },
      { calculate: 'version', from: 2 },
    ]),
  );
  expect(notes).toEqual([
    expect.stringMatching(/^question scan: .*no files/),
    expect.stringContaining('maxSize was left out'),
    expect.stringMatching(/^detail country: .*example.org\/countries/),
    expect.stringMatching(/^detail visits.\*.links: .*only once/),
  ]);
});

test.each([
  [{ resourceType: 'Patient' }, 'FHIR Patient, and holds no Questionnaire'],
  [{ resourceType: 'Bundle', entry: [null, {}] }, 'holds no Questionnaire'],
  [{ resourceType: 'Questionnaire' }, 'has no items'],
])('%j is refused with its cause', (json, cause) => {
  expect(() => importOf(json)).toThrow(cause);
});

test.each([
  ['#age.value / 2', 1],
  ['#age.value + #amount.value', 1],
  ['(#age.value / 2).round()', 0],
  ['#age.value * 2 + #tone.value.weight()', 0],
])('an integer that is calculated as %s says if it may be rounded', (expression, count) => {
  const half = item('x', 'integer', { extension: [sdc('calculatedExpression', withAnswers(expression))] });
  const { notes } = importOf(questionnaireOf([...ASKED, half]));
  expect(notes.filter((note) => /^changed x: .*rounded/.test(note))).toHaveLength(count);
});

test('a spoiled file gives a form or a message, and never a crash', () => {
  const logic = item('x', 'decimal', {
    enableWhen: [{ question: 'tone', operator: '=', answerCoding: coding('low') }],
    extension: [sdc('calculatedExpression', withAnswers('#tone.value.weight() + #age.value'))],
  });
  const files = [EVERY_TYPE, questionnaireOf([...ASKED, logic])].flatMap((json) => spoiled(json, 25));
  const failures = files.flatMap((json) => {
    try {
      return importOf(json) && [];
    } catch (error) {
      return error instanceof UnreadableFile ? [] : [error];
    }
  });
  expect(failures).toEqual([]);
});
