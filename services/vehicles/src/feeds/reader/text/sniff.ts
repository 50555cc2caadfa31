import { FeedError } from '../errors';

/** Matched against the first bytes, read as Latin-1. */
const SIGNATURES: [string, string][] = [
  ['PK\x03\x04', 'a zip archive'],
  ['PK\x05\x06', 'a zip archive'],
  ['\x1F\x8B', 'a gzip archive'],
  ['\xD0\xCF\x11\xE0', 'an Excel workbook (XLS) or another Office document'],
  ['%PDF-', 'a PDF document'],
  ['\x89PNG', 'an image'],
  ['\xFF\xD8\xFF', 'an image'],
  ['GIF8', 'an image'],
];
const WORKBOOK_ENTRY = /xl\/|\[Content_Types\]\.xml/;

const MARKUP = /^<[?!a-z]/i;
const WEB_PAGE = /<!doctype html|<html[\s>]|^<(head|body|meta|script|title|div|h1|p|br|table)\b/i;
const JSON_START = /^(\{\s*["}]|\[\s*[[{"\]])/;
const CONTROL_CHARACTERS = /[^\P{Cc}\s]/gu;
const BINARY_SHARE = 0.02;
const SNIFFED_LENGTH = 4096;

export function refuseBinaryFormats(firstBytes: Buffer): void {
  const start = firstBytes.toString('latin1');
  const format = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  if (!format) return;
  const isWorkbook = start.startsWith('PK') && WORKBOOK_ENTRY.test(start);
  throw notDelimited(isWorkbook ? 'an Excel workbook (XLSX)' : format);
}

export function refuseOtherText(opening: string): void {
  const start = opening.trimStart().slice(0, SNIFFED_LENGTH);
  if (!start) {
    throw new FeedError('The file is empty. Check that the export has finished, and try again.');
  }
  if (MARKUP.test(start) && WEB_PAGE.test(start)) {
    throw new FeedError(
      'This link is a web page, not an inventory file. Use the direct link to the CSV export, one that needs no sign-in form.',
    );
  }
  if (MARKUP.test(start)) throw notDelimited('XML');
  if (JSON_START.test(start)) throw notDelimited('JSON');
  const controls = start.match(CONTROL_CHARACTERS)?.length ?? 0;
  if (controls > start.length * BINARY_SHARE) throw notDelimited('binary data');
}

function notDelimited(format: string): FeedError {
  return new FeedError(
    `This file is ${format}, and only delimited text is read. Export the inventory as CSV.`,
  );
}
