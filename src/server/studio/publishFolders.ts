import type { LoadedFolder } from '../forms/loadForms';
import type { Work } from '../http/handler';
import { SetupError } from '../settings';
import { lockAdministration } from '../users/queries';
import { describeRefusal, publish } from './publish';

/** In the caller's transaction, so that one refusal publishes none. */
export async function publishFolders(work: Work, folders: LoadedFolder[]): Promise<string[]> {
  await lockAdministration(work.db);
  const lines: string[] = [];
  for (const folder of folders) {
    const publication = await publish(work, folder);
    if (publication.outcome === 'refused')
      throw new SetupError(`Nothing was published.\n${describeRefusal(folder.name, publication.changes)}`);
    lines.push(`${folder.name}: ${publication.outcome}, version ${publication.version}`);
  }
  return lines;
}
