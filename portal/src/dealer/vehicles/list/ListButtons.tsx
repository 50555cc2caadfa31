import Add from '@mui/icons-material/AddRounded';
import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { Link } from 'react-router-dom';
import { paths } from '../../paths';
import { vehicleActions } from '../actions';

export function AddButton() {
  return (
    <Button component={Link} to={paths.addVehicle} variant="contained" startIcon={<Add />}>
      Add vehicle
    </Button>
  );
}

export function ExportButton() {
  const notify = useNotify();
  const { mutate, isPending } = useMutation({
    mutationFn: vehicleActions.exportCsv,
    onError: (error) => notify(error.message, { type: 'error' }),
  });
  return (
    <Button
      variant="outlined"
      title="Every car that is not archived, whatever the filters"
      startIcon={<Download />}
      loading={isPending}
      loadingPosition="start"
      onClick={() => mutate()}
    >
      Export CSV
    </Button>
  );
}
