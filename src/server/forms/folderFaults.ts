import { reservedFormNames } from '../../contract/calls';
import { faultAt, wholeFile, type Fault, type Finding } from '../../engine/definition/fault';
import { kindOfFile, type FormFolder } from '../../engine/definition/folder';
import { limits } from '../../engine/limits';
import { folderFindings } from './findings';

/** Of the folder's name and the names and sizes of its files, before any is parsed. */
export function folderFaults({ name, files }: FormFolder): Fault[] {
  const fault = (file: string, finding: Finding) => [faultAt(wholeFile(file), finding)];
  if (!/^[a-z][a-z0-9_]{0,63}$/i.test(name) || name in Object.prototype)
    return fault('form.json', folderFindings.badName);
  if (reservedFormNames.includes(name)) return fault('form.json', folderFindings.nameOfCall(name));

  const paths = Object.keys(files);
  if (paths.length > limits.files) return fault('form.json', folderFindings.tooManyFiles);
  if (Buffer.byteLength(JSON.stringify(files)) > limits.folderBytes) {
    const [largest] = Object.entries(files).reduce((a, b) => (b[1].length > a[1].length ? b : a));
    return fault(largest, folderFindings.tooLarge);
  }
  const extraExample = paths.filter((file) => kindOfFile(file) === 'example')[limits.examples];
  return [
    ...['form.json', 'schema.json'].flatMap((file) =>
      file in files ? [] : fault(file, folderFindings.missingFile),
    ),
    ...paths.flatMap((file) => (kindOfFile(file) ? [] : fault(file, folderFindings.strayFile))),
    ...(extraExample ? fault(extraExample, folderFindings.tooManyExamples) : []),
  ];
}
