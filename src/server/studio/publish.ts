import { sql } from 'kysely';
import type { FormFolder } from '../../engine/definition/folder';
import type { Form } from '../../engine/definition/model';
import { audit } from '../audit/audit';
import { engineOf } from '../db/open';
import { digestOf } from '../digest';
import type { Work } from '../http/handler';
import { impactOf, successorOf, type CountedChange } from './impact';
import { bundledForm, packFiles, storedVersion } from './versions';

type Publication =
  { outcome: 'published' | 'unchanged'; version: number } | { outcome: 'refused'; changes: CountedChange[] };

/** Saves wait, so that no record slips in between the count and the new version. On SQLite every transaction does this. */
async function holdSaves({ db, settings }: Work) {
  if (engineOf(settings) === 'postgres') await sql`lock table cases in share row exclusive mode`.execute(db);
}

/** The one way in which a version comes to be: from the package, the command line or the Studio. */
export async function publish(
  work: Work,
  { name, files, form }: FormFolder & { form: Form },
  note: string | null = null,
): Promise<Publication> {
  const { db, catalog } = work;
  const packed = packFiles(files);
  await holdSaves(work);
  const latest = await storedVersion(db, name);
  if (latest?.files === packed) return { outcome: 'unchanged', version: latest.version };

  const current = (await catalog.current(db, name))?.form;
  const next = successorOf(current, form);
  const refused = (await impactOf(work, current, next, { thorough: false })).changes.filter(
    (change) => change.refused,
  );
  if (refused.length > 0) return { outcome: 'refused', changes: refused };

  const version = (latest?.version ?? 0) + 1;
  const definition = JSON.stringify(next.definition);
  // Going back to the package's files also goes back to following its upgrades.
  const origin = (await bundledForm(db, name))?.files === packed ? 'bundled' : 'site';
  if (origin === 'bundled')
    await db.updateTable('bundled_forms').set({ decided: 1 }).where('form', '=', name).execute();
  await db
    .insertInto('form_versions')
    .values({
      form: name,
      version,
      digest: digestOf(definition),
      origin,
      definition,
      files: packed,
      note,
      published_by: work.user?.id ?? null,
      published_at: work.now.toISOString(),
    })
    .execute();
  await audit(work, 'form.publish', null, { form: name, version });
  return { outcome: 'published', version };
}

export const describeRefusal = (name: string, changes: CountedChange[]) =>
  [
    `${name}: stored answers would get another meaning. Retire the old field or option, and add a new one.`,
    ...changes.map(({ words, records }) => `  ${words.en} (records: ${records})`),
  ].join('\n');

/**
 * At start-up. A form that the site has made its own is left alone, and so is one whose new version is refused:
 * either waits in the Studio for a decision, and the server starts.
 */
export async function publishBundled(work: Work, folders: (FormFolder & { form: Form })[]) {
  const { db } = work;
  for (const folder of folders) {
    const files = packFiles(folder.files);
    if ((await bundledForm(db, folder.name))?.files !== files) {
      await db
        .insertInto('bundled_forms')
        .values({ form: folder.name, files, decided: 0 })
        .onConflict((conflict) => conflict.column('form').doUpdateSet({ files, decided: 0 }))
        .execute();
    }
    const latest = await storedVersion(db, folder.name);
    if (latest?.origin === 'site' || latest?.files === files) continue;
    const publication = await publish(work, folder);
    if (publication.outcome === 'refused')
      console.error(`Not published: ${describeRefusal(folder.name, publication.changes)}`);
  }
}
