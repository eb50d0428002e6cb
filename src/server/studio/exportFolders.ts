import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isShared, type FormFolder } from '../../engine/definition/folder';
import type { Work } from '../http/handler';
import { inPackage } from '../packageRoot';
import { packFiles, storedVersion, unpackFiles } from './versions';

const blockOf = (file: string) => dirname(file);

const copyOfBlock = ({ files }: FormFolder, block: string) =>
  packFiles(Object.fromEntries(Object.entries(files).filter(([file]) => blockOf(file) === block)));

/** The copy of a block that goes beside the forms: the one that forms still as bundled use, else the first. */
function commonCopies(folders: (FormFolder & { origin: string })[]) {
  const copies = new Map<string, string>();
  for (const folder of folders.toSorted(
    (a, b) => Number(a.origin === 'site') - Number(b.origin === 'site'),
  )) {
    for (const block of Object.keys(folder.files).filter(isShared).map(blockOf))
      if (!copies.has(block)) copies.set(block, copyOfBlock(folder, block));
  }
  return copies;
}

/** Writes each current version's files exactly as they were published. A form's own copy of a block goes in its own _shared. */
export async function exportFolders({ db, catalog }: Work, given: string): Promise<string[]> {
  const target = resolve(given);
  const folders = [];
  for (const { form } of await catalog.allCurrent(db)) {
    const stored = await storedVersion(db, form.name);
    if (stored) folders.push({ ...stored, name: form.name, files: unpackFiles(stored.files) });
  }
  const common = commonCopies(folders);
  if (!existsSync(join(target, '_meta')))
    cpSync(inPackage('schemas', '_meta'), join(target, '_meta'), { recursive: true });

  for (const folder of folders) {
    const home = join(target, folder.name);
    const isCommon = (file: string) => common.get(blockOf(file)) === copyOfBlock(folder, blockOf(file));
    const wanted = new Map(
      Object.entries(folder.files).map(([file, source]) => [
        join(home, isShared(file) && !isCommon(file) ? file.slice('../'.length) : file),
        source,
      ]),
    );
    // A file that the version lacks would come back with the next publish.
    const present = existsSync(home) ? readdirSync(home, { recursive: true, encoding: 'utf8' }) : [];
    for (const file of present.filter((name) =>
      /^(examples.[^/\\]+|_shared.+|form|schema|ui|rules)\.json$/.test(name),
    )) {
      if (!wanted.has(join(home, file))) rmSync(join(home, file));
    }
    for (const [path, source] of wanted) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, source);
    }
  }
  return folders.map(({ name, version }) => `${name}: version ${version}`);
}
