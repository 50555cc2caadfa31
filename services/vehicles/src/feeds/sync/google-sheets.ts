import { OutboundError, type Download } from '../../outbound';

const SHEET_PATH = /^(?:\/a\/[^/]+)?\/spreadsheets(?:\/u\/\d+)?\/d\/(e\/)?([\w-]+)(?:\/([^/]*))?/;

const NOT_SHARED =
  'This Google Sheet is private. In Google Sheets choose Share, set General access to "Anyone with the link" as Viewer, and sync again.';
const NO_SUCH_TAB =
  'This Google Sheet no longer has the tab in the link. Open the tab with your cars, and copy its link again.';
const MESSAGE_BY_STATUS: Record<number, string> = {
  400: NO_SUCH_TAB,
  401: NOT_SHARED,
  403: NOT_SHARED,
};

/** The address that downloads the tab which a Google Sheets link shows. Null for any other link. */
export function sheetExportUrl(link: string): string | null {
  const url = URL.parse(link);
  if (url?.hostname !== 'docs.google.com') return null;
  const [, published, id, page] = SHEET_PATH.exec(url.pathname) ?? [];
  if (!id) return null;
  const isDownload = page === 'export' || page === 'gviz' || url.searchParams.has('output');
  if (isDownload && url.searchParams.get('output') !== 'html') return link;

  // Switching tabs rewrites the fragment, so it is the fresher of the two.
  const gid = new URLSearchParams(url.hash.slice(1)).get('gid') ?? url.searchParams.get('gid');
  const resourcekey = url.searchParams.get('resourcekey');
  const query = new URLSearchParams({
    ...(published ? { output: 'csv' } : { format: 'csv' }),
    ...(gid && { gid }),
    ...(gid && published && { single: 'true' }),
    ...(resourcekey && { resourcekey }),
  });
  const path = published ? `e/${id}/pub` : `${id}/export`;
  return `https://docs.google.com/spreadsheets/d/${path}?${query.toString()}`;
}

/** Google answers for a private sheet with a refusal, or with its sign-in page. */
export async function explainingSheetFaults(opening: Promise<Download>): Promise<Download> {
  const download = await opening.catch((error: unknown) => {
    const message = error instanceof OutboundError && MESSAGE_BY_STATUS[error.status ?? 0];
    throw message ? new OutboundError(message) : error;
  });
  if (!download.contentType?.startsWith('text/html')) return download;
  await download.bytes?.[Symbol.asyncIterator]().return?.();
  throw new OutboundError(NOT_SHARED);
}
