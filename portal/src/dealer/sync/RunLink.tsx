import type { FeedRun } from '@forecourt/contracts';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { paths } from '../paths';
import { isWaiting } from './run-status';

/** Links to the run's page, labeled with what there is to do. */
export function RunLink({ run, onClick }: { run: FeedRun; onClick?: () => void }) {
  const review = run.hasQuestions ? 'Answer now' : 'Review the changes';
  return (
    <Button
      component={Link}
      to={paths.feedRun(run.id)}
      variant={isWaiting(run) ? 'contained' : 'outlined'}
      onClick={onClick}
    >
      {isWaiting(run) ? review : 'See the details'}
    </Button>
  );
}
