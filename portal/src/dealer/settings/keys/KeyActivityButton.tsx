import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { path } from '../../../shared/api/http';
import { settingsPaths } from '../../paths';

export function KeyActivityButton({ keyId }: { keyId: string }) {
  const activity = settingsPaths.activity + path`?filter=${JSON.stringify({ keyId })}`;
  return (
    <Button variant="outlined" component={Link} to={activity}>
      See activity
    </Button>
  );
}
