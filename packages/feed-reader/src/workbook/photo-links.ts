import { meaningOf } from '../columns/recognize';
import type { ZipArchive } from '../bytes/zip-archive';
import type { Cells } from '../core/types';
import { elementsOf, relationId, relationsOf } from './parts';
import { columnOf, type SheetRow } from './sheet-rows';

const ADDRESS = /^https?:\/\//i;

/** A photo cell may show "View" and link to the photo. Other cells keep the text they show. */
export async function* withPhotoLinks(
  batches: AsyncIterable<SheetRow[]>,
  headings: Cells,
  zip: ZipArchive,
  part: string,
): AsyncGenerator<SheetRow[]> {
  const columns = headings.flatMap((text, index) => (meaningOf(text) === 'photos' ? index : []));
  let sheetLinks: Map<string, string | undefined> | undefined;
  for await (const rows of batches) {
    for (const { line, cells, links } of rows) {
      for (const column of columns) {
        const text = cells[column];
        if (!text || ADDRESS.test(text)) continue;
        sheetLinks ??= await readLinks(zip, part);
        cells[column] = links[column] ?? sheetLinks.get(`${column}:${line}`) ?? text;
      }
    }
    yield rows;
  }
}

/** A sheet lists its links after its rows, so they take a pass of their own. */
async function readLinks(zip: ZipArchive, part: string) {
  const relations = await relationsOf(zip, part);
  const hasLinks = [...relations.values()].some(({ kind }) => kind === 'hyperlink');
  const links = hasLinks ? await elementsOf(zip, part, ['hyperlink']) : [];
  return new Map(
    links.map((link) => {
      const { ref = '' } = link.attributes;
      const place = `${columnOf(ref)}:${parseInt(ref.replace(/^\D+/, ''))}`;
      return [place, relations.get(relationId(link))?.target];
    }),
  );
}
