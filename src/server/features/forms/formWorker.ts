import { parentPort } from 'node:worker_threads';
import type { Files } from '../../../authoring/editing/files';
import { dropIdleOptions } from '../../../authoring/editing/idleOptions';
import type { AffectedAnswers } from '../../../authoring/explain/change';
import { changesBetween } from '../../../authoring/explain/changes';
import { sourceNames, type HostNames } from '../../../authoring/explain/outsideNames';
import type { FormFolder } from '../../../authoring/folder/folder';
import { inheriting } from '../../../authoring/folder/inherited';
import type { Taken } from '../../../authoring/import/frame/importedForm';
import { UnreadableFile } from '../../../authoring/import/frame/note';
import type { Sides } from '../../../authoring/versions/merge';
import { criteriaForm } from '../../../clinical/criteria';
import { hostNames } from '../../../clinical/hostNames';
import { compile } from '../../../engine/definition/compile';
import type { Definition, Form } from '../../../engine/model/model';
import { checkFolder } from './checkFolder';
import { runnableForm } from './loadForms';
import { mendFolder } from './mendFolder';
import { mergeFolders } from './mergeFolders';
import { successionOf } from './succession';
import { validatorModule } from './validatorModule';

// The work on definitions that can take seconds. It runs in a thread of its own: see offThread.ts.

let lastCompiled = new Map<string, Form>();

/** Each job brings all the published forms, which have seldom changed since the job before. */
function compileAll(definitions: string[]) {
  const formOf = (json: string) => lastCompiled.get(json) ?? compile(JSON.parse(json) as Definition);
  lastCompiled = new Map(definitions.map((json) => [json, formOf(json)]));
  return [...lastCompiled.values()];
}

/** Words for all that a rule can name outside its own form. */
const ruleNames = (forms: Form[]): HostNames => ({
  ...hostNames,
  ...sourceNames([...forms, criteriaForm()]),
});

function checkBeside(folder: FormFolder, published: Form[]) {
  return {
    ...checkFolder(folder, { published }),
    current: published.find(({ name }) => name === folder.name),
  };
}

const jobs = {
  /** `definition` is what would be published, unless a fault keeps the form from running. */
  check(folder: FormFolder, published: string[]) {
    const { form, current, faults, malformed = false } = checkBeside(folder, compileAll(published));
    return { faults, malformed, definition: form && JSON.stringify(inheriting(form, current)) };
  },
  propose(folder: FormFolder, published: string[]) {
    const forms = compileAll(published);
    const { form, current, faults } = checkBeside(folder, forms);
    return { faults, succession: form && successionOf(current, form, ruleNames(forms)) };
  },
  withoutIdleOptions: (folder: FormFolder) =>
    runnableForm(folder) ? dropIdleOptions(folder.name)(folder.files) : folder.files,
  mend: (folder: FormFolder, affected: AffectedAnswers[], version: number, published: string[]) =>
    mendFolder(folder, affected, version, compileAll(published)),
  merge: (name: string, sides: Sides<Files>, published: string[]) =>
    mergeFolders(name, sides, compileAll(published)),
  rulesLeftOut(versions: Definition[]) {
    let last: Form | undefined;
    for (const version of versions)
      last = compile(inheriting(compile({ ...version, inherited: undefined }), last));
    return last?.definition.inherited?.rules;
  },
  compare: (before: Definition | undefined, after: Definition, published: string[]) =>
    changesBetween(before && compile(before), compile(after), ruleNames(compileAll(published))),
  async import(fileName: string, content: Uint8Array, taken: Taken, ui?: Uint8Array) {
    const { importForms } = await import('./importForms');
    try {
      const { folders, report } = importForms(fileName, content, taken, ui);
      const drafts = folders.map(({ form, ...folder }) => ({
        ...folder,
        definition: JSON.stringify(form.definition),
      }));
      return { drafts, report };
    } catch (error) {
      if (error instanceof UnreadableFile) return { refusal: error.words };
      throw error;
    }
  },
  validatorModule: (definition: Definition) => validatorModule(compile(definition)),
};

export type FormJobs = typeof jobs;

export interface JobRequest {
  name: keyof FormJobs;
  inputs: unknown[];
}

// An error ends the thread, and Node passes it on to whoever is waiting for the reply.
parentPort?.on('message', async ({ name, inputs }: JobRequest) =>
  parentPort?.postMessage(await Reflect.apply(jobs[name], undefined, inputs)),
);
