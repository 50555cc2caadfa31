import type { FeedRun } from '@forecourt/contracts';
import { useEffect } from 'react';
import { useParams } from 'react-router-dom';
import { formatMoment, joinFacts } from '../../../shared/format';
import { BackLink } from '../../../shared/ui/BackLink';
import { Badge } from '../../../shared/ui/Badge';
import { Loaded } from '../../../shared/ui/Loaded';
import { Notice } from '../../../shared/ui/Notice';
import { PageTitle } from '../../../shared/ui/PageTitle';
import { paths } from '../../paths';
import { hasChangedVehicles, isUnderWay, isWaiting } from '../../sync/run-status';
import { RunCounts } from '../../sync/RunFigures';
import { RunProgress } from '../../sync/RunProgress';
import { badgeOf, nameOf, originOf } from '../run-labels';
import { Result } from './Result';
import { Review } from './Review';
import { useRun } from './useRun';

const MISSING_RUN = (
  <Notice title="This run is not in your history">
    It may be too old to be kept, or belong to another dealership.
  </Notice>
);

export default function RunPage() {
  const { runId = '' } = useParams();
  return (
    <div className="stack">
      <BackLink to={paths.import}>Back to Import</BackLink>
      <Loaded query={useRun(runId)} subject="run" missing={MISSING_RUN}>
        {(run) => (
          <>
            <PageTitle>{`${nameOf(run)} · Import`}</PageTitle>
            <div className="spread">
              <div>
                <h1>{nameOf(run)}</h1>
                <p className="muted">{joinFacts(originOf(run), formatMoment(run.createdAt))}</p>
              </div>
              <Badge {...badgeOf(run)} />
            </div>
            <Stage key={run.id} run={run} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Stage({ run }: { run: FeedRun }) {
  // The buttons are at the foot of a long page, and what came of pressing one is at its top.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [run.status, run.hasQuestions]);

  if (!isUnderWay(run)) return isWaiting(run) ? <Review run={run} /> : <Result run={run} />;
  return (
    <div className="panel stack">
      <RunProgress run={run} />
      {hasChangedVehicles(run) && <RunCounts counts={run.counts} />}
      <p className="muted">
        You can leave this page. The run carries on, and is kept in the history.
      </p>
    </div>
  );
}
