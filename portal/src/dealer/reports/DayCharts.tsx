import type { ReportGroup } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import { Section } from '../../backoffice/ui/Section';
import { FIGURES } from './figures';
import { formatReportDay } from './ranges';

const HEIGHT = 240;
const MAX_LABELS = 6;

const COLORS = { views: '#0b6b53', offers: '#0b6b53', enquiries: '#8fbfae', sales: '#d99400' };

export default function DayCharts({ days }: { days: ReportGroup[] }) {
  const columns = { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' };
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: columns }}>
      <Chart title="Views per day" days={days} names={['views']} />
      <Chart title="Leads and sales per day" days={days} names={['offers', 'enquiries', 'sales']} />
    </Box>
  );
}

interface ChartProps {
  title: string;
  days: ReportGroup[];
  names: (keyof typeof COLORS)[];
}

function Chart({ title, days, names }: ChartProps) {
  const isEmpty = days.every((day) => names.every((name) => day[name] === 0));
  const step = Math.ceil(days.length / MAX_LABELS);
  const series = names.map((name) => ({
    label: FIGURES[name].label,
    color: COLORS[name],
    data: days.map((day) => day[name]),
    stack: name === 'sales' ? name : 'interest',
  }));

  return (
    <Section title={title}>
      {isEmpty ? (
        <Box className="muted" sx={{ display: 'grid', placeItems: 'center', pt: 3, pb: 6 }}>
          None in this period. Try a longer one.
        </Box>
      ) : (
        <BarChart
          skipAnimation
          height={HEIGHT}
          series={series}
          borderRadius={2}
          grid={{ horizontal: true }}
          margin={{ left: 4, right: 24, top: 8, bottom: 12 }}
          xAxis={[
            {
              data: days.map(({ id }) => id),
              valueFormatter: (day: string) => formatReportDay(day, null),
              tickInterval: (_day, index) => index % step === 0,
              tickPlacement: 'middle',
            },
          ]}
          yAxis={[{ tickMinStep: 1, width: 48, disableLine: true, disableTicks: true }]}
        />
      )}
    </Section>
  );
}
