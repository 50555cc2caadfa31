// Every figure is computed from the rows that its drill-down lists, so the two cannot disagree.
import {
  fromCents,
  toCents,
  type Figures,
  type Money,
  type OfferRow,
  type OfferRowKind,
  type ReportGroup,
  type ReportGrouping,
  type SaleRow,
  type ViewRow,
} from '@forecourt/contracts';

export interface Rows {
  views: ViewRow[];
  offers: OfferRow[];
  sales: SaleRow[];
}

export const IS_OF_KIND: Record<OfferRowKind, (row: OfferRow) => boolean> = {
  offers: ({ amount }) => amount !== null,
  enquiries: ({ amount }) => amount === null,
  answered: ({ replySeconds }) => replySeconds !== null,
  unanswered: ({ isUnanswered }) => isUnanswered,
};

export const toTenths = (value: number) => Math.round(value * 10) / 10;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]) =>
  values.length > 0 ? toTenths(sum(values) / values.length) : null;

function median(values: number[]): number | null {
  const middle = (values.length - 1) / 2;
  return mean(values.toSorted((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1));
}

function sumsByCurrency(sales: SaleRow[]): Money[] {
  const cents = new Map<string, number>();
  for (const { amount, currency } of sales) {
    if (amount !== null) cents.set(currency, (cents.get(currency) ?? 0) + toCents(amount));
  }
  return [...cents]
    .map(([currency, total]) => ({ amount: fromCents(total), currency }))
    .sort((a, b) => a.currency.localeCompare(b.currency));
}

export function figuresOf({ views, offers, sales }: Rows): Figures {
  const count = (kind: OfferRowKind) => offers.filter(IS_OF_KIND[kind]).length;
  return {
    views: sum(views.map((row) => row.views)),
    offers: count('offers'),
    enquiries: count('enquiries'),
    answered: count('answered'),
    unanswered: count('unanswered'),
    medianReplySeconds: median(offers.flatMap((row) => row.replySeconds ?? [])),
    sales: sales.length,
    revenue: sumsByCurrency(sales),
    percentOfAsking: mean(sales.flatMap((row) => row.percentOfAsking ?? [])),
  };
}

type AnyRow = Rows[keyof Rows][number];
export type GroupName = [id: string, name: string];

const GROUP_OF: Record<ReportGrouping, (row: AnyRow) => GroupName | null> = {
  car: (row) => [row.vehicleId, row.vehicleTitle],
  person: (row) => ('personId' in row ? [row.personId, row.personName] : null),
  dealership: (row) => [row.businessId, row.dealershipName],
  day: (row) => [row.day, row.day],
};

/** The groups in `always` come first, and are there even if they have no rows. */
export function groupsOf(rows: Rows, by: ReportGrouping, always: GroupName[] = []): ReportGroup[] {
  const groups = new Map<string, Rows & { name: string }>();
  function groupNamed([id, name]: GroupName): Rows {
    const group = groups.get(id) ?? { name, views: [], offers: [], sales: [] };
    groups.set(id, group);
    return group;
  }
  function groupOf(row: AnyRow): Rows | undefined {
    const name = GROUP_OF[by](row);
    return name ? groupNamed(name) : undefined;
  }

  for (const name of always) groupNamed(name);
  for (const row of rows.views) groupOf(row)?.views.push(row);
  for (const row of rows.offers) groupOf(row)?.offers.push(row);
  for (const row of rows.sales) groupOf(row)?.sales.push(row);
  return [...groups].map(([id, group]) => ({ id, name: group.name, ...figuresOf(group) }));
}
