import {
  formatCount,
  formatMoney,
  NOBODY,
  type OfferRow,
  type ReportRow,
  type SaleRow,
  type ViewRow,
} from '@forecourt/contracts';
import { Link } from 'react-router-dom';
import { Row, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { formatMoment, joinFacts } from '../../shared/format';
import { OFFER_BADGES } from '../../shared/offer/OfferStatusBadge';
import { Badge } from '../../shared/ui/Badge';
import { paths } from '../paths';
import { useCurrentUser } from '../session/current-user';
import { formatDuration, formatPercent } from './figures';
import { formatReportDay } from './ranges';

/** Names the row's dealership where it is not the active one. */
function useElsewhere({ businessId, dealershipName }: ReportRow): string | null {
  return useCurrentUser().businessId === businessId ? null : dealershipName;
}

function priceOf({ amount, askingPrice, currency }: OfferRow | SaleRow): string | null {
  if (amount === null) return null;
  const asking = askingPrice ? ` against ${formatMoney({ amount: askingPrice, currency })}` : '';
  return formatMoney({ amount, currency }) + asking;
}

export function ViewLine({ row }: { row: ViewRow }) {
  const elsewhere = useElsewhere(row);
  return (
    <Row actions={<strong>{formatCount(row.views, 'view')}</strong>}>
      <RowTitle title={row.vehicleTitle} />
      <RowNote>{joinFacts(formatReportDay(row.day), elsewhere)}</RowNote>
    </Row>
  );
}

function ReplyBadge({ row: { isUnanswered, replySeconds, status } }: { row: OfferRow }) {
  if (isUnanswered) return <Badge tone="danger" label="Unanswered" />;
  if (replySeconds === null) return <Badge {...OFFER_BADGES[status]} />;
  return <Badge tone="positive" label={`Replied in ${formatDuration(replySeconds)}`} />;
}

export function OfferLine({ row }: { row: OfferRow }) {
  const { id, vehicleId, personId, personName } = row;
  const elsewhere = useElsewhere(row);
  return (
    <Row actions={<ReplyBadge row={row} />}>
      <RowTitle title={<Link to={paths.chat(vehicleId, id)}>{row.vehicleTitle}</Link>} />
      <p>{joinFacts(row.buyerName, priceOf(row) ?? 'A question')}</p>
      <RowNote>
        {joinFacts(formatMoment(row.at), personId !== NOBODY && personName, elsewhere)}
      </RowNote>
    </Row>
  );
}

export function SaleLine({ row }: { row: SaleRow }) {
  const { offerId, vehicleId, vehicleTitle, percentOfAsking, personId, personName } = row;
  const elsewhere = useElsewhere(row);
  // An offer's page switches to its dealership by itself, which a vehicle's page does not.
  const to = offerId ? paths.chat(vehicleId, offerId) : !elsewhere && paths.vehicle(vehicleId);
  const share = percentOfAsking !== null && (
    <Badge tone="neutral" label={`${formatPercent(percentOfAsking)} of asking`} />
  );
  return (
    <Row actions={share}>
      <RowTitle title={to ? <Link to={to}>{vehicleTitle}</Link> : vehicleTitle} />
      <p>{joinFacts(row.buyerName ?? 'Marked sold', priceOf(row))}</p>
      <RowNote>
        {joinFacts(formatMoment(row.at), personId !== NOBODY && personName, elsewhere)}
      </RowNote>
    </Row>
  );
}
