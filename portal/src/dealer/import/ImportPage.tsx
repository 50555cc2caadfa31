import { Loaded } from '../../shared/ui/Loaded';
import { PageTitle } from '../../shared/ui/PageTitle';
import { isUnderWay, isWaiting } from '../sync/run-status';
import { RunLink } from '../sync/RunLink';
import { RunOutcome } from '../sync/RunOutcome';
import { RunProgress } from '../sync/RunProgress';
import { useLatestRun } from '../sync/useLatestRun';
import { FeedSection } from './feed/FeedSection';
import { GroupSection } from './feed/GroupSection';
import { PushSection } from './feed/PushSection';
import { useFeedSettings } from './feed/useFeedSettings';
import { RunHistory } from './RunHistory';
import { TraceSection } from './trace/TraceSection';
import { TwoColumns } from './TwoColumns';
import { UploadSection } from './UploadSection';

export default function ImportPage() {
  const settings = useFeedSettings();
  return (
    <div className="stack">
      <PageTitle>Import</PageTitle>
      <div>
        <h1>Import</h1>
        <p className="muted">Bring your cars in from a file, or keep them in step with a feed.</p>
      </div>
      <OpenRun />
      <TwoColumns>
        <div className="stack">
          <UploadSection />
          <TraceSection />
          <RunHistory />
        </div>
        <div className="stack">
          <Loaded query={settings} subject="feed settings">
            {(feed) => (
              <>
                <FeedSection feed={feed} />
                <PushSection hasPushUrl={feed.hasPushUrl} />
                <GroupSection feed={feed} />
              </>
            )}
          </Loaded>
        </div>
      </TwoColumns>
    </div>
  );
}

/** The latest run, for as long as it is working or waiting for the dealer. */
function OpenRun() {
  const run = useLatestRun().data;
  if (!run) return null;
  if (isUnderWay(run)) {
    return (
      <div className="panel">
        <RunProgress run={run} />
      </div>
    );
  }
  if (!isWaiting(run)) return null;
  return (
    <RunOutcome run={run}>
      <RunLink run={run} />
    </RunOutcome>
  );
}
