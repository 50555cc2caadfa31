import Add from '@mui/icons-material/AddRounded';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { paths } from '../../paths';
import { DownloadButton } from '../../../backoffice/ui/DownloadButton';
import { vehicleActions } from '../actions';

export function AddButton() {
  return (
    <Button component={Link} to={paths.addVehicle} variant="contained" startIcon={<Add />}>
      Add vehicle
    </Button>
  );
}

export function ExportButton({ label = 'Export CSV' }: { label?: string }) {
  return (
    <DownloadButton
      title="Every car that is not archived, whatever the filters"
      download={vehicleActions.exportCsv}
    >
      {label}
    </DownloadButton>
  );
}
