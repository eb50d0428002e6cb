import { sql } from 'kysely';
import { compile } from '../../engine/definition/compile';
import type { Definition, Form } from '../../engine/model/model';
import type { SchemaValidator } from '../../engine/rules/host';
import { compileValidator } from '../../engine/validation/compileValidator';
import { prepared } from '../platform/db/prepared';
import { digestOf } from '../platform/digest';
import type { Database } from '../schema/tables';

export interface FormVersion {
  form: Form;
  version: number;
  digest: string;
  validate: SchemaValidator;
}

export const blockOf = ({ form }: FormVersion) => form.definition.form.block;

export const slotsOf = ({ form }: FormVersion) => form.definition.form.slots?.map(({ slot }) => slot) ?? [];

const selectVersions = (db: Database) => db.selectFrom('form_versions').select(['form', 'version', 'digest']);

// SQLite prepares a statement again each time if its limit is a parameter.
const selectCurrent = prepared((db, { name }: { name: string }) =>
  selectVersions(db).where('form', '=', name).orderBy('version', 'desc').limit(sql.lit(1)),
);

const selectAll = prepared((db) => selectVersions(db).orderBy('form').orderBy('version'));

export type Compiled = Omit<FormVersion, 'version'>;

function compiledFrom(definition: string, digest: string): Compiled {
  const form = compile(JSON.parse(definition) as Definition);
  return { form, digest, validate: compileValidator(form) };
}

/** A digest stands for one definition in any database, so each is compiled once in a process. */
const compiledByDigest = new Map<string, Compiled>();

/** The published forms. Which version is current is asked each time, since another process may have published. */
export class Catalog {
  private lastProposed?: Compiled;
  /** The faults found at start-up: whether FORMS_DIR had any, and which faulty version of each form was left in use. */
  readonly faultsAtStart = { inFolder: false, versions: new Map<string, number>() };

  async current(db: Database, name: string) {
    const [row] = await selectCurrent(db, { name });
    return row && this.load(db, row);
  }

  async version(db: Database, name: string, version: number) {
    const row = await selectVersions(db)
      .where('form', '=', name)
      .where('version', '=', version)
      .executeTakeFirst();
    return row && this.load(db, row);
  }

  async withDigest(db: Database, digest: string) {
    const row = await selectVersions(db).where('digest', '=', digest).executeTakeFirst();
    return row && this.load(db, row);
  }

  /** In the order of their tabs. */
  async allCurrent(db: Database): Promise<FormVersion[]> {
    const rows = await selectAll(db, {});
    const versions: FormVersion[] = [];
    for (const row of new Map(rows.map((row) => [row.form, row])).values())
      versions.push(await this.load(db, row));
    const orderOf = ({ form }: FormVersion) => form.definition.form.order ?? Number.MAX_SAFE_INTEGER;
    return versions.sort((a, b) => orderOf(a) - orderOf(b));
  }

  /** A definition that is not published yet. The last is kept, so that reviewing, publishing and using it compile it once. */
  proposed(definition: string): Compiled {
    const digest = digestOf(definition);
    if (this.lastProposed?.digest !== digest) this.lastProposed = compiledFrom(definition, digest);
    return this.lastProposed;
  }

  private async load(
    db: Database,
    { version, digest }: { version: number; digest: string },
  ): Promise<FormVersion> {
    let compiled = compiledByDigest.get(digest);
    if (this.lastProposed?.digest === digest) compiled ??= this.lastProposed;
    if (!compiled) {
      const row = await db
        .selectFrom('form_versions')
        .select('definition')
        .where('digest', '=', digest)
        .executeTakeFirstOrThrow();
      compiled = compiledFrom(row.definition, digest);
    }
    compiledByDigest.set(digest, compiled);
    return { ...compiled, version };
  }
}

/** The slots in which a case can have one record each. A form without slots has a single record. */
export const recordSlots = (version: FormVersion) =>
  slotsOf(version).length > 0 ? slotsOf(version) : [undefined];
