import { buffer } from 'node:stream/consumers';
import type { Invoice } from '../objects';
import type { Store } from '../store';
import { WARNING, day } from './html';
import { invoiceRows } from './views';

export async function invoicePdf(store: Store, invoice: Invoice): Promise<Buffer> {
  // Loaded on use, since most runs never ask for a PDF.
  const { default: PdfDocument } = await import('pdfkit');
  const pdf = new PdfDocument({ size: 'LETTER' });
  pdf.fontSize(20).text(`Invoice ${invoice.number ?? ''}`);
  pdf.fontSize(11).text(WARNING).moveDown();
  pdf.text(`For ${store.get('customer', invoice.customer).name ?? ''}, ${day(invoice.created)}`);
  pdf.text(`Status: ${invoice.status ?? ''}`).moveDown();
  for (const [label, amount] of invoiceRows(invoice)) {
    pdf.text(label, { continued: true }).text(amount, { align: 'right' });
  }
  pdf.end();
  return buffer(pdf);
}
