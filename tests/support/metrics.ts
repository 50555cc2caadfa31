import { settingName } from '../../packages/cli/src/processes';

/** One process's metrics. `value` adds up the matching series, and is undefined if there are none. */
export async function scrape(system, name) {
  const origin =
    system.state.addresses[settingName(name, name === 'gateway' ? 'METRICS_URL' : 'INTERNAL_URL')];
  const response = await fetch(`${origin}/metrics`);
  const text = await response.text();
  if (!response.ok) throw new Error(`${name} answered a scrape with ${response.status}: ${text}`);

  const series = [...text.matchAll(/^(\w+){(.*)} (\S+)$/gm)].map(([, metric, labels, value]) => ({
    metric,
    labels: Object.fromEntries(
      [...labels.matchAll(/(\w+)="([^"]*)"/g)].map((pair) => pair.slice(1)),
    ),
    value: Number(value),
  }));
  const value = (metric, labels = {}) => {
    const found = series.filter(
      (one) =>
        one.metric === metric &&
        Object.entries(labels).every(([label, wanted]) => one.labels[label] === wanted),
    );
    return found.length > 0 ? found.reduce((sum, one) => sum + one.value, 0) : undefined;
  };
  return { text, series, value };
}
