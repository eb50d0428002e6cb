import fc from 'fast-check';
import { compile } from 'fhirpath';
import r4 from 'fhirpath/fhir-context/r4';
import { hostOf } from '../../src/engine/forms.test-support.js';
import { evaluate } from '../../src/engine/save/calculated';

// Fills in a Questionnaire as FHIR says, with none of the importer's code, and compares a form of ours with that.

const valueIn = (element, prefix) => Object.entries(element).find(([key]) => key.startsWith(prefix))?.[1];
const extensions = (element, ending) => (element.extension ?? []).filter(({ url }) => url.endsWith(ending));
const isSame = (a, b) =>
  typeof a === 'object' && typeof b === 'object' ? a.code === b.code && a.value === b.value : a === b;
const ORDERS = { '>': (a, b) => a > b, '<': (a, b) => a < b, '>=': (a, b) => a >= b, '<=': (a, b) => a <= b };
const all = (parent, key) => (parent[key] ?? []).flatMap((child) => [child, ...all(child, key)]);

const compiled = new Map();
function run(expression, focus, variables) {
  if (!compiled.has(expression))
    compiled.set(
      expression,
      compile({ base: focus.resourceType ?? 'QuestionnaireResponse.item', expression }, r4),
    );
  return compiled.get(expression)(focus, variables);
}

/** Pairs of an answer in FHIR and what we store for it. */
function possibleAnswers(item, field, questionnaire) {
  if (item.type === 'boolean') return [1, 0].map((code) => [{ valueBoolean: code === 1 }, code]);
  if (item.answerOption)
    return item.answerOption.map(({ extension, initialSelected, ...answer }, index) => [
      answer,
      field.options[index].code,
    ]);
  if (/choice/.test(item.type)) {
    const named = [
      ...all(questionnaire, 'item').flatMap(({ enableWhen = [] }) =>
        enableWhen.map((one) => one.answerCoding),
      ),
    ];
    const codingOf = (code) => named.find((one) => one?.code === String(code)) ?? { code: String(code) };
    return (field.options.length > 0 ? field.options : [{ code: 'typed' }]).map(({ code }) => [
      { valueCoding: codingOf(code) },
      code,
    ]);
  }
  const as = (key, values, theirs = (value) => value) =>
    values.map((value) => [{ [key]: theirs(value) }, value]);
  const numbers = [0, 1, 2, 3, 5, 36, 50, 80, 140];
  return (
    {
      integer: as('valueInteger', numbers),
      decimal: as('valueDecimal', [...numbers, 2.5]),
      quantity: as('valueQuantity', numbers, (value) => ({ value, code: field.ucum })),
      date: as('valueDate', ['2025-12-31', '2026-01-01', '2026-01-02']),
      time: as('valueTime', ['08:00', '12:00', '20:30'], (time) => `${time}:00`),
      dateTime: as('valueDateTime', ['2026-01-01 08:00:00'], (time) => `${time.replace(' ', 'T')}+08:00`),
    }[item.type] ?? as('valueString', ['none', 'x'])
  );
}

/** One occurrence of each item, with random answers. `next(n)` gives a number below n. */
function occurrences(items = [], parent, setting, row) {
  const { next, nodeOf, questionnaire } = setting;
  return items.flatMap((item) => {
    const node = nodeOf(item.linkId);
    const rows = node?.kind === 'rows' && item.type === 'group' ? ['r1', 'r2'].slice(next(3)) : [row];
    return rows.map((key) => {
      const one = {
        item,
        parent,
        node,
        path: node?.kind === 'rows' ? node.path : node?.path.replace('*', key),
        given: [],
      };
      if (node?.options && next(4) > 0) {
        one.possible = possibleAnswers(item, node, questionnaire);
        one.given =
          node.kind === 'choices'
            ? one.possible.filter(() => next(3) === 0)
            : [one.possible[next(one.possible.length)]];
      }
      one.children = occurrences(item.item, one, setting, key);
      return one;
    });
  });
}

function isMet({ question, operator, ...condition }, from) {
  const search = (scope) =>
    all(scope, 'children').find(({ item }) => item.linkId === question) ?? search(scope.parent);
  const values = search(from.parent).answer.map((answer) => valueIn(answer, 'value'));
  const wanted = valueIn(condition, 'answer');
  if (operator === 'exists') return values.length > 0 === wanted;
  if (operator === '=' || operator === '!=')
    return values.some((value) => isSame(value, wanted)) === (operator === '=');
  return values.some((value) => ORDERS[operator](value.value ?? value, wanted.value ?? wanted));
}

/** Goes over the items until no answer changes. A disabled item has no answer. */
function settle(root, questionnaire, isSkipped) {
  const everyOne = all(root, 'children');
  const responseOf = (one) =>
    (one.response = { linkId: one.item.linkId, answer: one.answer, item: one.children.map(responseOf) });
  for (const one of everyOne) one.answer = one.given.map(([answer]) => answer);
  const answersNow = () => JSON.stringify(everyOne.map(({ answer }) => answer));
  for (let before, now = answersNow(); before !== now; [before, now] = [now, answersNow()]) {
    const resource = { resourceType: 'QuestionnaireResponse', item: root.children.map(responseOf) };
    root.response = resource;
    for (const one of [root, ...everyOne]) {
      const { item, parent, response } = one;
      one.variables = { resource, questionnaire, ...parent?.variables };
      const valueOf = ({ valueExpression }) => run(valueExpression.expression, response, one.variables);
      for (const variable of extensions(item, '/variable'))
        one.variables[variable.valueExpression.name] = valueOf(variable);
      if (!parent) continue;
      const met = (item.enableWhen ?? []).map((condition) => isMet(condition, one));
      one.isEnabled =
        parent.isEnabled &&
        (item.enableBehavior === 'any' ? met.some(Boolean) : met.every(Boolean)) &&
        extensions(item, 'enableWhenExpression').every((expression) => valueOf(expression)[0] === true);
      const [calculation] = isSkipped(one) ? [] : extensions(item, 'calculatedExpression');
      if (calculation)
        one.result = one.isEnabled
          ? valueOf(calculation).find(
              (value) => value !== '' && (typeof value !== 'number' || isFinite(value)),
            )
          : undefined;
      if (calculation && one.node.options.length > 0) {
        const isResult = ([answer]) =>
          [valueIn(answer, 'value')].some((value) => isSame(value, one.result) || value.code === one.result);
        one.given =
          one.result === undefined ? [] : possibleAnswers(item, one.node, questionnaire).filter(isResult);
      } else if (calculation) {
        one.given =
          one.result === undefined
            ? []
            : [[{ [`value${item.type[0].toUpperCase()}${item.type.slice(1)}`]: one.result }, one.result]];
      }
      one.isCalculated = Boolean(calculation);
      one.answer = one.isEnabled ? one.given.map(([answer]) => answer) : [];
    }
  }
  return everyOne;
}

/** Gives what differed, and how much was compared. `pathOf` gives the path in `form` for a linkId. */
export function compareWithFhir(questionnaire, form, pathOf, runs) {
  const found = { conditions: 0, disabled: 0, calculations: 0, differences: [] };
  const calculated = new Set(
    form.rules.filter(({ kind }) => kind === 'calculate').map(({ target }) => target),
  );
  const randomLists = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed: 15, numRuns: runs });
  for (const numbers of randomLists) {
    const root = { item: questionnaire, isEnabled: true };
    const setting = {
      next: (below) => numbers.next().value % below,
      nodeOf: (linkId) => form.nodes.get(pathOf(linkId)),
      questionnaire,
    };
    root.children = occurrences(questionnaire.item, root, setting);
    const everyOne = settle(root, questionnaire, ({ node }) => !calculated.has(node?.path)).filter(
      ({ node }) => node,
    );
    const stored = ({ node, given, isEnabled }) => {
      const codes = isEnabled ? given.map(([, code]) => code) : [];
      return node.kind === 'choices' && codes.length > 0 ? codes : codes[0];
    };
    const entered = everyOne.filter((one) => !one.isCalculated && stored(one) !== undefined);
    const evaluation = evaluate(form, new Map(entered.map((one) => [one.path, stored(one)])), hostOf(form));
    // A row without an answer does not exist here.
    for (const one of everyOne.filter(({ path }) => evaluation.plan.nodes.has(path))) {
      const differs = (ours, theirs) =>
        found.differences.push({
          linkId: one.item.linkId,
          ours,
          theirs,
          answers: Object.fromEntries(evaluation.values),
        });
      // The gate of a hidden item is always closed, and leaves it enabled.
      const isEnabled = evaluation
        .closedGates(one.path)
        .every(({ when, unless }) => when.value === 1 && !unless);
      if (isEnabled !== one.isEnabled) differs(isEnabled, one.isEnabled);
      if (one.item.enableWhen || extensions(one.item, 'enableWhenExpression').length > 0) {
        found.conditions += 1;
        if (!one.isEnabled) found.disabled += 1;
      }
      if (!one.isCalculated) continue;
      found.calculations += 1;
      const [ours, theirs] = [evaluation.values.get(one.path), stored(one)];
      if (ours !== theirs && !(Math.abs(ours - theirs) < 1e-6)) differs(ours, theirs);
    }
  }
  return found;
}
