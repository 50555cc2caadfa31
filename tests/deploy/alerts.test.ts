// Prometheus's own tool evaluates the example rules against made-up series.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { PROCESS_NAMES } from '../support/process-names';
import { ROOT, temporaryFolder } from '../support/system';
import { findPromtool } from './support/promtool';
import { run } from './support/tools';

jest.setTimeout(300_000);

const RULES = join(ROOT, 'monitoring/alerts.yml');
const names = parse(readFileSync(RULES, 'utf8')).groups.flatMap(({ rules }) =>
  rules.map(({ alert }) => alert),
);

const steady = (value) => `${value}+0x70`;
const perMinute = (step) => `0+${step}x70`;

const REQUESTS = 'forecourt_http_request_duration_seconds';
const started = (name) => `process_start_time_seconds{job="forecourt", process="${name}"}`;
const reads = (le) => `${REQUESTS}_bucket{process="vehicles", method="GET", le="${le}"}`;

/** For each alert, a series with its values in a sound marketplace and in a troubled one. */
const CASES = {
  ForecourtReplicaDown: ['up{job="forecourt", instance="a"}', steady(1), steady(0)],
  ForecourtProcessMissing: [started('auth'), steady(1), '1'],
  ForecourtStoreUnreachable: ['forecourt_dependency_up{dependency="redis"}', steady(1), steady(0)],
  ForecourtRequestsFailing: [
    `${REQUESTS}_count{process="gateway", status="503"}`,
    perMinute(2),
    perMinute(10),
  ],
  ForecourtRequestsSlow: [reads(2), perMinute(99), perMinute(80)],
  ForecourtOutboxStalled: [
    'forecourt_outbox_oldest_age_seconds{process="auth", channel="mail"}',
    steady(20),
    perMinute(60),
  ],
  ForecourtDeliveriesRefused: [
    'forecourt_outbox_rows{process="auth", channel="mail", state="given_up"}',
    steady(40),
    perMinute(1),
  ],
  ForecourtQueueBacklog: ['forecourt_queue_depth{queue="feed-runs"}', steady(5), steady(200)],
  ForecourtJobsFailing: [
    'forecourt_failed_jobs{kind="feed-run", state="given_up"}',
    steady(0),
    steady(1),
  ],
  ForecourtFeedsFailing: [
    'forecourt_feed_runs_total{outcome="failed"}',
    perMinute(1),
    perMinute(9),
  ],
  ForecourtPhotosNotStored: ['forecourt_photo_store_failures_total', steady(7), perMinute(1)],
  ForecourtReadingMissing: ['forecourt_reading_up{reading="outbox"}', steady(1), steady(0)],
  ForecourtBackupOverdue: [
    'kube_cronjob_status_last_successful_time{namespace="forecourt", cronjob="backup"}',
    steady(-20 * 3600),
    steady(-40 * 3600),
  ],
};

const SOUND = {
  ...Object.fromEntries(PROCESS_NAMES.map((name) => [started(name), steady(1)])),
  [`${REQUESTS}_count{process="gateway", status="200"}`]: perMinute(100),
  [reads(4)]: perMinute(100),
  [reads('+Inf')]: perMinute(100),
  'forecourt_feed_runs_total{outcome="applied"}': perMinute(5),
  'kube_cronjob_created{namespace="forecourt", cronjob="backup"}': steady(-900 * 3600),
  'forecourt_queue_depth{queue="photo-copies"}': steady(9000),
  ...Object.fromEntries(Object.values(CASES).map(([series, sound]) => [series, sound])),
};

let promtool;

beforeAll(async () => (promtool = await findPromtool()));

async function expectFiring(changes, alerts) {
  const check = {
    expr: 'group by (alertname) (ALERTS{alertstate="firing"})',
    eval_time: '65m',
    exp_samples: alerts.map((name) => ({ labels: `{alertname="${name}"}`, value: 1 })),
  };
  const input_series = Object.entries({ ...SOUND, ...changes }).map(([series, values]) => ({
    series,
    values,
  }));
  const folder = temporaryFolder();
  const file = join(folder, 'test.yml');
  const tests = [{ interval: '1m', input_series, promql_expr_test: [check] }];
  writeFileSync(file, stringify({ rule_files: [RULES], tests }));
  const { stdout } = await run(promtool, ['test', 'rules', file]).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  expect(stdout).toContain('SUCCESS');
}

test('no alert fires in a sound marketplace', () => expectFiring({}, []));

test.each(names)('%s fires for its own trouble, and no other does', (name) => {
  const [series, , troubled] = CASES[name];
  return expectFiring({ [series]: troubled }, [name]);
});

test('the manual explains exactly these alerts', () => {
  const manual = readFileSync(join(ROOT, 'docs/operations.md'), 'utf8');
  expect([...manual.matchAll(/^\| `(Forecourt\w+)`/gm)].map(([, name]) => name)).toEqual(names);
});
