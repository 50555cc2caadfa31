import type { OfferRow, SaleRow, ViewRow } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { RecordList } from '../../backoffice/lists/RecordList';
import { Modal } from '../../backoffice/ui/Modal';
import { GUTTER } from '../../backoffice/ui/Section';
import { joinFacts } from '../../shared/format';
import { Notice } from '../../shared/ui/Notice';
import { CsvButton } from './CsvButton';
import type { OpenedFigure } from './figures';
import { formatRange } from './ranges';
import { OfferLine, SaleLine, ViewLine } from './row-lines';

/** The rows bring their own side padding. */
const FLUSH = { mx: { xs: -GUTTER.xs, md: -GUTTER.md } };

export function RowsModal({ opened, onClose }: { opened: OpenedFigure; onClose: () => void }) {
  const { label, table, only } = opened.figure;
  const query = { ...opened.query, ...(only && { only }) };
  const list = {
    resource: `reports/${table}`,
    subject: 'rows',
    filter: query,
    sort: { field: table === 'views' ? 'day' : 'at', order: 'DESC' },
    perPage: 10,
    empty: <Notice title="None in this period">Try a longer one.</Notice>,
  } as const;

  return (
    <Modal title={label} onClose={onClose}>
      <div className="spread">
        <Box component="p" className="muted" sx={{ overflowWrap: 'anywhere' }}>
          {joinFacts(opened.about ?? null, formatRange(query))}
        </Box>
        <CsvButton table={table} query={query} />
      </div>
      <Box sx={FLUSH}>
        {table === 'views' && (
          <RecordList<ViewRow> {...list}>{(row) => <ViewLine row={row} />}</RecordList>
        )}
        {table === 'offers' && (
          <RecordList<OfferRow> {...list}>{(row) => <OfferLine row={row} />}</RecordList>
        )}
        {table === 'sales' && (
          <RecordList<SaleRow> {...list}>{(row) => <SaleLine row={row} />}</RecordList>
        )}
      </Box>
    </Modal>
  );
}
