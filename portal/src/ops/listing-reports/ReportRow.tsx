import {
  REPORT_REASONS,
  shopPaths,
  type ListingReportFile,
  type ListingReportStatus,
  type ReportedCar,
} from '@forecourt/contracts';
import { Box, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { useRecord } from '../../backoffice/data/useRecord';
import { Row, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { formatMoney, joinFacts } from '../../shared/format';
import { Badge, type BadgeProps } from '../../shared/ui/Badge';
import { TimeAgo } from '../../shared/ui/TimeAgo';
import { Photo } from '../../shared/vehicle/Photo';
import { paths } from '../paths';
import { DecisionButtons } from './DecisionButtons';

export const DECIDED_BADGES: Record<Exclude<ListingReportStatus, 'open'>, BadgeProps> = {
  takenDown: { tone: 'danger', label: 'Taken down' },
  dismissed: { tone: 'neutral', label: 'Dismissed' },
  reinstated: { tone: 'positive', label: 'Allowed again' },
};

const KEEP_LINE_BREAKS = { whiteSpace: 'pre-wrap' };

export function ReportRow() {
  const report = useRecord<ListingReportFile>();
  const { vehicleId, vehicleTitle, businessId, dealershipName } = report;
  const { reason, details, status, buyer, car: vehicle } = report;
  const cover = (
    <Box sx={{ width: { xs: 56, sm: 96 }, borderRadius: 1, overflow: 'hidden' }}>
      <Photo url={vehicle?.photoUrl} />
    </Box>
  );
  const title = vehicle?.isShown ? (
    <a href={shopPaths.vehicle(vehicleId)} target="_blank" rel="noreferrer">
      {vehicleTitle}
    </a>
  ) : (
    vehicleTitle
  );
  return (
    <Row icon={cover} actions={<DecisionButtons />}>
      <RowTitle title={title}>
        {status !== 'open' && <Badge {...DECIDED_BADGES[status]} />}
      </RowTitle>
      <RowNote>
        Listed by <Link to={paths.dealership(businessId)}>{dealershipName}</Link>
      </RowNote>
      <Typography sx={{ mt: 0.5, fontWeight: 500 }}>{REPORT_REASONS[reason]}</Typography>
      {details && <Typography sx={KEEP_LINE_BREAKS}>“{details}”</Typography>}
      <RowNote>
        Reported by {buyer ? `${buyer.fullName} (${buyer.email})` : 'a deleted buyer'}{' '}
        <TimeAgo time={report.createdAt} />
      </RowNote>
      {vehicle?.takedownReason && <RowNote>The dealer was told: {vehicle.takedownReason}</RowNote>}
      {vehicle ? (
        !vehicle.isShown && <HiddenListing vehicle={vehicle} />
      ) : (
        <RowNote>The dealer has removed this car.</RowNote>
      )}
    </Row>
  );
}

/** It has no public page, and the operator must still see whether it has been put right. */
function HiddenListing({ vehicle }: { vehicle: ReportedCar }) {
  const { title, vin, price, currency, description } = vehicle;
  return (
    <Typography component="details" variant="body2" color="textSecondary">
      <summary style={{ cursor: 'pointer' }}>Hidden from buyers. See how it reads now</summary>
      <p>{joinFacts(title, price !== null && formatMoney({ amount: price, currency }), vin)}</p>
      <Box sx={KEEP_LINE_BREAKS}>{description}</Box>
    </Typography>
  );
}
