import { WORKBOOK } from '../bytes/unpack';
import type { ZipArchive } from '../bytes/zip-archive';
import { quote } from '../errors';
import { withoutFurniture } from '../grid/furniture';
import { Landmarks } from '../grid/landmarks';
import { sampleRecords } from '../sample';
import type { Table } from '../types';
import { chooseSheet, type Sheet } from './choose-sheet';
import { readNumberFormats } from './number-formats';
import { elementsOf, relationId, relationsOf, tooIntricate } from './parts';
import { withPhotoLinks } from './photo-links';
import { readSharedStrings } from './shared-strings';
import { sheetRows, type SheetRow, type Workbook } from './sheet-rows';

const MOST_SHEETS = 100;

/** Turns the sheet that holds the vehicles into a table. */
export async function readWorkbook(zip: ZipArchive): Promise<Table> {
  const { book, sheets } = await openWorkbook(zip);
  const { name, part, headings, naming, firstLine, rows } = await chooseSheet(book, sheets);
  const vehicles = withoutFurniture(
    tableRows(firstLine, headings.length, sheetRows(book, part)),
    headings,
    new Landmarks(headings, rows),
  );
  const { sample, all } = await sampleRecords(withPhotoLinks(vehicles, headings, zip, part));
  const format = `Excel workbook, sheet ${quote(name)}`;
  return { format, place: 'row', headings, naming, sample, records: all };
}

async function openWorkbook(zip: ZipArchive): Promise<{ book: Workbook; sheets: Sheet[] }> {
  const relations = await relationsOf(zip, WORKBOOK);
  const partOf = (wanted: string) =>
    [...relations.values()].find(({ kind }) => kind === wanted)?.target;
  const elements = await elementsOf(zip, WORKBOOK, ['sheet', 'workbookPr']);

  const sheets = elements.flatMap((element) => {
    const { name = '', state = 'visible' } = element.attributes;
    const relation = relations.get(relationId(element));
    const isShown = relation?.kind === 'worksheet' && state === 'visible';
    return isShown ? { name, part: relation.target } : [];
  });
  if (sheets.length > MOST_SHEETS) throw tooIntricate();

  const countsFrom1904 = elements.some(({ attributes }) =>
    ['1', 'true'].includes(attributes.date1904 ?? ''),
  );
  const formats = await readNumberFormats(zip, partOf('styles'), countsFrom1904);
  const strings = await readSharedStrings(zip, partOf('sharedStrings'));
  return { book: { zip, strings, formats }, sheets };
}

/** A sheet stores no empty cells at the end of a row, so they are put back. */
async function* tableRows(firstLine: number, width: number, batches: AsyncIterable<SheetRow[]>) {
  for await (const batch of batches) {
    const rows = batch.filter(({ line }) => line >= firstLine);
    for (const { cells } of rows) while (cells.length < width) cells.push('');
    yield rows;
  }
}
