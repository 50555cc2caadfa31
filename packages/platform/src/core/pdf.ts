/** Readers look this far for the header, and some programs put bytes before it. */
export const isPdf = (bytes: Buffer) => /^\W{0,8}%PDF-\d/m.test(bytes.toString('latin1', 0, 1024));

export const isWholePdf = (pdf: Buffer) => pdf.subarray(-4096).includes('%%EOF');
