import { zipSync } from 'fflate';

export function zip(files: Record<string, string | Uint8Array>, level: 0 | 6 = 6): Buffer {
  const entries = Object.entries(files).map(
    ([name, content]) => [name, new Uint8Array(Buffer.from(content))] as const,
  );
  return Buffer.from(zipSync(Object.fromEntries(entries), { level, mtime: '2024-03-01' }));
}

export function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Rows of inline strings. A cell that starts with "<c" is taken as it is written. */
export function sheetData(rows: string[][]): string {
  const cell = (text: string) =>
    /^<c[ />]/.test(text) ? text : `<c t="inlineStr"><is><t>${escapeXml(text)}</t></is></c>`;
  const written = rows.map((cells) => `<row>${cells.map(cell).join('')}</row>`);
  return `<sheetData>${written.join('')}</sheetData>`;
}

/** A workbook written by hand, for what no library writes. A sheet named "(…)" is hidden. */
export function workbook(sheets: Record<string, string>, parts: Record<string, string> = {}) {
  const names = Object.keys(sheets);
  const relation = (id: string, kind: string, target: string) =>
    `<Relationship Id="${id}" Type="http://schemas.invalid/${kind}" Target="${target}"/>`;
  const relations = [
    ...names.map((_, index) => relation(`s${index}`, 'worksheet', `/xl/sheets/${index}.xml`)),
    relation('strings', 'sharedStrings', 'strings.xml'),
    relation('styles', 'styles', 'styles.xml'),
  ];
  const listed = names.map(
    (name, index) =>
      `<sheet name="${name}" r:id="s${index}" ${name.startsWith('(') ? 'state="hidden"' : ''}/>`,
  );
  const contents = Object.values(sheets).map(
    (content, index) => [`xl/sheets/${index}.xml`, `<worksheet>${content}</worksheet>`] as const,
  );
  return zip({
    'xl/workbook.xml': `<workbook><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${relations.join('')}</Relationships>`,
    ...Object.fromEntries(contents),
    ...parts,
  });
}
