import { FeedError, quoteAll } from '../core/errors';
import { containerOf } from './file-kind';
import type { ZipArchive } from './zip-archive';

const OFFICE_DOCUMENT = /^(\[Content_Types\]\.xml|mimetype|Index\/Document\.iwa)$/;
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.[^./]|~\$|thumbs\.db$|desktop\.ini$)/i;
const COMPANION =
  /(^|\/)(read.?me|licen[cs]e|changelog)[^/]*$|\.(jpe?g|png|gif|webp|avif|heic|mp4|pdf|docx?|rtf|md|html?|xsd|xslt?|dtd|md5|sha\d*|log)$/i;
const ABOUT_VEHICLES = /vin(?![a-z])|stock|make|model|\b(?=[a-z]*\d)[a-z\d]{17}\b/i;
const MAX_COMPARED = 20;

/** The name of the one file in a zip that can be the inventory. */
export async function chooseFile(zip: ZipArchive): Promise<string> {
  if (zip.names.some((name) => OFFICE_DOCUMENT.test(name))) {
    throw new FeedError(
      'This file is an office document, but not an XLSX workbook. Save the inventory as XLSX or CSV.',
    );
  }
  const files = zip.names.filter((name) => !SYSTEM_FILE.test(name));
  const named = files.length > 1 ? files.filter((name) => !COMPANION.test(name)) : files;
  const likely = await likelyInventories(zip, named);
  const [chosen, ...rivals] = likely.length > 0 ? likely : named;
  if (chosen === undefined) {
    const content = files.length > 0 ? `holds only ${quoteAll(files)}` : 'is empty';
    throw new FeedError(`The zip ${content}. Put the inventory in it, as CSV, XLSX, XML or JSON.`);
  }
  if (rivals.length > 0) {
    throw new FeedError(
      `The zip holds several files that could be the inventory: ${quoteAll([chosen, ...rivals])}. Send one file that lists all the vehicles.`,
    );
  }
  return chosen;
}

async function likelyInventories(zip: ZipArchive, names: string[]): Promise<string[]> {
  if (names.length < 2 || names.length > MAX_COMPARED) return names;
  const likely: string[] = [];
  for (const name of names) {
    const chunks = zip.read(name);
    const { value: start } = await chunks.next();
    await chunks.return();
    if (!start) continue;
    // Without its zeros, UTF-16 shows these words too.
    const text = start.toString('latin1').replaceAll('\0', '');
    if ((await containerOf(start)) || ABOUT_VEHICLES.test(text)) likely.push(name);
  }
  return likely;
}
