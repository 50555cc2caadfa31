import type { LegalBlock } from '@forecourt/contracts';
import { buffer } from 'node:stream/consumers';
import type { TextDocument } from './documents';

type Pdf = PDFKit.PDFDocument;

const MARGIN = 72;
const INDENT = 16;
const NOTICE_PADDING = 12;
const LINES = { lineGap: 3 };

export async function renderPdf({ title, notice, blocks }: TextDocument): Promise<Buffer> {
  // Loaded late, so that a gateway at rest does not hold it.
  const { default: PdfDocument } = await import('pdfkit');
  const pdf = new PdfDocument({
    margin: MARGIN,
    bufferPages: true,
    displayTitle: true,
    info: { Title: title },
  });

  pdf.font('Helvetica-Bold', 22).text(title).moveDown(0.5);
  if (notice) writeNotice(pdf, notice);
  for (const block of blocks) writeBlock(pdf, block);
  numberPages(pdf);
  pdf.end();
  return buffer(pdf);
}

const textWidth = (pdf: Pdf) => pdf.page.width - 2 * MARGIN;

/** Starts a new page unless this one has room, so that a heading or bullet stays with its text. */
function keepRoom(pdf: Pdf, height: number): void {
  if (pdf.y + height > pdf.page.height - MARGIN) pdf.addPage();
}

function writeNotice(pdf: Pdf, notice: string): void {
  const top = pdf.y;
  const options = { ...LINES, width: textWidth(pdf) - 2 * NOTICE_PADDING };
  const height = pdf.font('Helvetica-Bold', 10).heightOfString(notice, options);
  pdf.roundedRect(MARGIN, top, textWidth(pdf), height + 2 * NOTICE_PADDING - 5, 6).fill('#fdf0d0');
  pdf.fillColor('#7a4b00').text(notice, MARGIN + NOTICE_PADDING, top + NOTICE_PADDING, options);
  pdf.fillColor('black').moveDown(2);
}

function writeBlock(pdf: Pdf, block: LegalBlock): void {
  pdf.font('Helvetica', 10.5);
  if (block.kind === 'list') {
    for (const item of block.items) {
      keepRoom(pdf, 30);
      pdf.text('•', MARGIN + 4, pdf.y, { lineBreak: false });
      pdf.text(item, MARGIN + INDENT, pdf.y, LINES).moveDown(0.25);
    }
    pdf.moveDown(0.35);
  } else if (block.kind === 'paragraph') {
    pdf.text(block.text, MARGIN, pdf.y, LINES).moveDown(0.6);
  } else {
    keepRoom(pdf, 70);
    pdf.font('Helvetica-Bold', block.kind === 'heading' ? 13 : 11).moveDown(0.4);
    pdf.text(block.text, MARGIN, pdf.y).moveDown(0.35);
  }
}

function numberPages(pdf: Pdf): void {
  const { count } = pdf.bufferedPageRange();
  for (let index = 0; index < count; index++) {
    pdf.switchToPage(index);
    pdf.font('Helvetica', 9).fillColor('#56635e');
    pdf.text(`Page ${index + 1} of ${count}`, MARGIN, pdf.page.height - 48, { lineBreak: false });
  }
}
