import type { FormFolder } from '../../../authoring/folder/folder';
import type { Workbench } from '../../../contract/calls/studio';
import type { Definition } from '../../../engine/model/model';
import { perForm } from '../../../engine/model/perForm';
import { wallClock } from '../../../engine/values/wallClock';
import { ApiError } from '../../platform/errors/apiErrors';
import type { RequestContext } from '../../platform/request/context';
import { offThread } from '../forms/offThread';
import { draftsReadBy } from './draftsRead';
import { withEarlierRules } from './earlierRules';
import {
  bundledForm,
  formDraftOf,
  historyOf,
  isUpdateWaiting,
  notesOf,
  storedVersion,
  unpackFiles,
} from './versions';

/** The files of "bundled", or of a version. */
export async function filesFrom({ db }: RequestContext, name: string, source: string) {
  const found =
    source === 'bundled' ? await bundledForm(db, name) : await storedVersion(db, name, Number(source));
  if (!found) throw new ApiError('unknownVersion', 'form_version');
  return unpackFiles(found.files);
}

const jsonOf = perForm(({ definition }) => JSON.stringify(definition));

/** As JSON, which passes to another thread far sooner than objects do. */
export const publishedDefinitions = async ({ db, catalog }: RequestContext) =>
  (await catalog.allCurrent(db)).map(({ form }) => jsonOf(form));

/** The forms that the files are checked against. */
export const definitionsBeside = async (request: RequestContext, folder: FormFolder) => [
  ...(await publishedDefinitions(request)),
  ...(await draftsReadBy(request, folder)).map(({ definition }) => definition),
];

/** Its `definition` is what the files would be if they were published now. */
export const checkFiles = async (request: RequestContext, folder: FormFolder) =>
  offThread('check', folder, await definitionsBeside(request, folder));

type Checked = Pick<Workbench, 'faults' | 'malformed'>;

export async function workbenchOf(
  request: RequestContext,
  name: string,
  alreadyChecked?: Checked,
): Promise<Workbench> {
  const { db, catalog, settings } = request;
  const [draft, latest, current] = [
    await formDraftOf(db, name),
    await storedVersion(db, name),
    await catalog.current(db, name),
  ];
  const packed = draft?.files ?? latest?.files;
  if (packed === undefined) throw new ApiError('noSuchForm');

  const files = unpackFiles(packed);
  const { faults, malformed } = alreadyChecked ?? (await checkFiles(request, { name, files }));
  const preview = draft
    ? draft.definition && { definition: JSON.parse(draft.definition) as Definition, digest: draft.digest }
    : current && { definition: current.form.definition, digest: current.digest };
  return {
    draft: draft
      ? {
          revision: draft.revision,
          base_version: draft.base_version,
          saved_at: wallClock(draft.saved_at, settings.timeZone),
          saved_by: draft.saved_by,
        }
      : null,
    files,
    notes: notesOf(draft),
    faults,
    malformed,
    preview: preview
      ? { definition: preview.definition, validator: `/validators/${preview.digest}.js` }
      : null,
    published: current ? await withEarlierRules({ db, catalog }, current) : null,
    drafts_read: (await draftsReadBy(request, { name, files })).map(({ revision, definition }) => ({
      revision,
      definition: JSON.parse(definition) as Definition,
    })),
    versions: await historyOf(request, name),
    update_waiting: await isUpdateWaiting(db, name),
  };
}
