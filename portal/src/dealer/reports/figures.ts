import {
  formatMoney,
  formatNumber,
  type Figures,
  type OfferRowKind,
  type ReportGroup,
  type ReportGrouping,
} from '@forecourt/contracts';
import type { ReportQuery } from '../providers/methods/reports';

export type RowTable = 'views' | 'offers' | 'sales';

export interface Figure {
  label: string;
  /** The rows that it is worked out from. */
  table: RowTable;
  only?: OfferRowKind;
  /** Null when there is nothing to open. */
  show: (figures: Figures) => string | null;
  /** Shown when `show` returns null. */
  none: string;
}

/** A figure that has been opened to its rows. */
export interface OpenedFigure {
  figure: Figure;
  query: ReportQuery;
  /** The vehicle, person or dealership that it was narrowed to. */
  about?: string;
}

export function formatDuration(seconds: number): string {
  if (seconds < 59.5) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return `${minutes} min`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  const hours = Math.round(minutes / 60);
  return `${Math.floor(hours / 24)} d ${hours % 24} h`;
}

export const formatPercent = (percent: number) => `${formatNumber(percent)}%`;

const count = (name: 'views' | 'sales' | OfferRowKind) => ({
  show: (figures: Figures) => (figures[name] > 0 ? formatNumber(figures[name]) : null),
  none: '0',
});

const measure = (name: 'medianReplySeconds' | 'percentOfAsking', format: typeof formatPercent) => ({
  show: (figures: Figures) => (figures[name] === null ? null : format(figures[name])),
  none: '--',
});

/** By the name that the server sorts by. */
export const FIGURES = {
  views: { label: 'Views', table: 'views', ...count('views') },
  offers: { label: 'Offers', table: 'offers', only: 'offers', ...count('offers') },
  enquiries: { label: 'Questions', table: 'offers', only: 'enquiries', ...count('enquiries') },
  unanswered: { label: 'Unanswered', table: 'offers', only: 'unanswered', ...count('unanswered') },
  medianReplySeconds: {
    label: 'First reply',
    table: 'offers',
    only: 'answered',
    ...measure('medianReplySeconds', formatDuration),
  },
  sales: { label: 'Sales', table: 'sales', ...count('sales') },
  revenue: {
    label: 'Revenue',
    table: 'sales',
    show: ({ revenue }) => revenue.map(formatMoney).join(' and ') || null,
    none: '--',
  },
  percentOfAsking: {
    label: 'Price vs asking',
    table: 'sales',
    ...measure('percentOfAsking', formatPercent),
  },
} satisfies Record<string, Figure>;

export type FigureName = keyof typeof FIGURES;

export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

export function narrowQuery(
  query: ReportQuery,
  by: ReportGrouping,
  { id }: ReportGroup,
): ReportQuery {
  return by === 'day' ? { ...query, from: id, to: id } : { ...query, [by]: id };
}
