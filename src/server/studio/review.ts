import type { Review } from '../../contract/calls/studio';
import { changesBetween } from '../../engine/explain/changes';
import { checkFolder } from '../forms/checkFolder';
import type { Work } from '../http/handler';
import { refuse } from '../http/refusals';
import { impactOf, successorOf } from './impact';
import { ruleNames } from './ruleNames';
import { draftOf, storedVersion, unpackFiles } from './versions';
import { filesFrom } from './workbench';

function differingFiles(packed: string | undefined, after: Record<string, string>): Review['files'] {
  const before = packed === undefined ? {} : unpackFiles(packed);
  return Object.keys({ ...before, ...after })
    .map((file) => ({ file, before: before[file] ?? '', after: after[file] ?? '' }))
    .filter((pair) => pair.before !== pair.after);
}

async function reviewOfVersion(work: Work, name: string, version: number): Promise<Review> {
  const { db, catalog } = work;
  const [before, after] = [
    await catalog.version(db, name, version - 1),
    await catalog.version(db, name, version),
  ];
  if (!after) throw refuse.noSuchVersion();
  return {
    against: version - 1,
    changes: changesBetween(before?.form, after.form, await ruleNames(work)).map(({ words }) => ({
      words,
      records: null,
      of_option: false,
      refused: false,
    })),
    records: 0,
    records_at_odds: 0,
    files: differingFiles(
      (await storedVersion(db, name, version - 1))?.files,
      await filesFrom(work, name, String(version)),
    ),
  };
}

/** `of` is left out for the draft. */
export async function reviewOf(work: Work, name: string, of: string | undefined): Promise<Review> {
  if (of !== undefined && of !== 'bundled') return reviewOfVersion(work, name, Number(of));
  const { db, catalog } = work;
  const draft = of ? undefined : await draftOf(db, name);
  if (!of && !draft) throw refuse.noDraft();

  const files = draft ? unpackFiles(draft.files) : await filesFrom(work, name, 'bundled');
  const { form } = checkFolder({ name, files }, { runExamples: false });
  if (!form) throw refuse.faultyDraft();
  const current = await catalog.current(db, name);
  const { changes, records, atOdds } = await impactOf(work, current?.form, successorOf(current?.form, form));
  return {
    against: current?.version ?? 0,
    changes: changes.map(({ words, holding, records: count, refused }) => ({
      words,
      records: count,
      of_option: holding !== undefined && 'code' in holding,
      refused,
    })),
    records,
    records_at_odds: atOdds,
    files: differingFiles((await storedVersion(db, name, current?.version))?.files, files),
  };
}
