import type { Vehicle } from '@forecourt/contracts';
import Print from '@mui/icons-material/PrintOutlined';
import { Alert, Button } from '@mui/material';
import { useShowController } from 'react-admin';
import { useParams } from 'react-router-dom';
import { BackLink } from '../../../shared/ui/BackLink';
import { Loaded } from '../../../shared/ui/Loaded';
import { PageTitle } from '../../../shared/ui/PageTitle';
import { RECORD_QUERY } from '../../../backoffice/data/record-query';
import { paths } from '../../paths';
import { MISSING_VEHICLE, whyHidden } from '../vehicle-parts';
import { WindowSheet } from './WindowSheet';

export default function WindowSheetPage() {
  const { id = '' } = useParams();
  const {
    record: data,
    error,
    refetch,
  } = useShowController<Vehicle>({ queryOptions: RECORD_QUERY });
  return (
    <div className="stack" style={{ maxWidth: 760 }}>
      <div className="spread">
        <BackLink to={paths.vehicle(id)}>Back to the vehicle</BackLink>
        <Button
          variant="contained"
          startIcon={<Print />}
          disabled={!data}
          onClick={() => window.print()}
        >
          Print
        </Button>
      </div>
      <Loaded query={{ data, error, refetch }} subject="vehicle" missing={MISSING_VEHICLE}>
        {(vehicle) => {
          const hidden = whyHidden(vehicle);
          return (
            <>
              <PageTitle>{`Window sheet: ${vehicle.title}`}</PageTitle>
              {hidden && (
                <Alert severity="warning" role="status">
                  <strong>Buyers who scan this cannot make an offer: {hidden.reason}.</strong>{' '}
                  {hidden.remedy}
                </Alert>
              )}
              <WindowSheet vehicle={vehicle} />
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
