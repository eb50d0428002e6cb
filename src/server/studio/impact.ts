import { setImmediate as letOthersRun } from 'node:timers/promises';
import { compile } from '../../engine/definition/compile';
import { inheriting } from '../../engine/definition/inherited';
import type { Form } from '../../engine/definition/model';
import type { Change } from '../../engine/explain/change';
import { changesBetween } from '../../engine/explain/changes';
import { heldPaths } from '../../engine/explain/holdings';
import { messages } from '../../engine/messages';
import { evaluate } from '../../engine/save/calculated';
import { compileValidator } from '../../engine/validation/compileValidator';
import { allProblems } from '../../engine/validation/nodeState';
import { isError } from '../../engine/validation/problem';
import { selectCases } from '../cases/store';
import type { Work } from '../http/handler';
import { contextOf, hostFor, withFacts } from '../records/facts';
import { latestRevisions } from '../records/store';
import { ruleNames } from './ruleNames';

const CASES_AT_A_TIME = 100;

/** The form as it would be published after `current`. */
export const successorOf = (current: Form | undefined, next: Form) => compile(inheriting(next, current));

async function* recordsOf({ db }: Work, form: string) {
  for (let after = 0; ;) {
    const rows = await selectCases(db)
      .where('cases.id', '>', after)
      .orderBy('cases.id')
      .limit(CASES_AT_A_TIME)
      .execute();
    const last = rows.at(-1);
    if (!last) return;
    for (const saved of await latestRevisions(
      db,
      rows.map(({ id }) => id),
      [form],
    )) {
      yield { ...saved, row: rows.find(({ id }) => id === saved.caseId) ?? last };
    }
    after = last.id;
    await letOthersRun();
  }
}

export interface CountedChange extends Change {
  records: number | null;
  refused: boolean;
}

/** With `thorough` off, only what could refuse the change is counted, and often no record need be read. */
export async function impactOf(work: Work, current: Form | undefined, next: Form, { thorough = true } = {}) {
  const changes = changesBetween(current, next, thorough ? await ruleNames(work) : {});
  const counted = changes.filter(({ holding, altersMeaning }) => holding && (thorough || altersMeaning));
  const counts = new Map(counted.map((change) => [change, 0]));
  let [records, atOdds] = [0, 0];

  if (current && (thorough || counted.length > 0)) {
    const validators = new Map(thorough ? [current, next].map((form) => [form, compileValidator(form)]) : []);
    for await (const { row, slot, values } of recordsOf(work, next.name)) {
      records += 1;
      for (const [change, count] of counts) {
        if (change.holding && heldPaths(current, change.holding, slot, values).length > 0)
          counts.set(change, count + 1);
      }
      // As if each answer were given anew. A retired option may stay, and is counted on its own line.
      const errorsUnder = (form: Form) => {
        const context = contextOf(work, row, slot);
        const evaluation = evaluate(
          form,
          withFacts(form, values, context),
          hostFor(work, { validate: validators.get(form) }, context),
        );
        return allProblems(evaluation, new Map())
          .filter((problem) => isError(problem) && problem.message !== messages.retiredOption)
          .map(({ path }) => path);
      };
      const errors = thorough ? errorsUnder(next) : [];
      if (errors.length > 0 && errors.some((path) => !errorsUnder(current).includes(path))) atOdds += 1;
    }
  }
  return {
    records,
    atOdds,
    changes: changes.map((change): CountedChange => {
      const count = counts.get(change) ?? null;
      return { ...change, records: count, refused: Boolean(change.altersMeaning && count) };
    }),
  };
}
