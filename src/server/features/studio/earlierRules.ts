import type { Definition } from '../../../engine/model/model';
import { perForm, perObject } from '../../../engine/model/perForm';
import type { Services } from '../../platform/request/context';
import type { Catalog, FormVersion } from '../../records/catalog';
import { offThread } from '../forms/offThread';

const knownIn = perObject((_: Catalog) => perForm((): { definition?: Definition } => ({})));

const lacksRules = ({ inherited }: Definition) => Boolean(inherited?.nodes.length) && !inherited?.rules;

/** An earlier release kept a field that was left out, but not its rules. Those are found again in the form's versions. */
export async function withEarlierRules(
  { db, catalog }: Pick<Services, 'db' | 'catalog'>,
  { form }: FormVersion,
): Promise<Definition> {
  const { inherited } = form.definition;
  if (!inherited?.nodes.length) return form.definition;
  async function find() {
    const rows = await db
      .selectFrom('form_versions')
      .select('definition')
      .where('form', '=', form.name)
      .orderBy('version')
      .execute();
    const versions = rows.map(({ definition }) => JSON.parse(definition) as Definition);
    return versions.some(lacksRules) ? offThread('rulesLeftOut', versions) : inherited?.rules;
  }
  return (knownIn(catalog)(form).definition ??= {
    ...form.definition,
    inherited: { ...inherited, rules: await find() },
  });
}
