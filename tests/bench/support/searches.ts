import { BODY_STYLES, FUELS, MODELS } from './cars';
import { seeded } from './random';

const SORTS = [
  ['createdAt', 'DESC'],
  ['price', 'ASC'],
  ['price', 'DESC'],
  ['year', 'DESC'],
  ['odometer', 'ASC'],
];

/** One buyer's search. Its figures are drawn freely, so few searches are ever made twice. */
export function madeUpSearch(number) {
  const { below, pick, popular } = seeded(`search ${number}`);
  const make = popular(Object.keys(MODELS));
  const model = popular(MODELS[make]);
  const words = [
    { q: make },
    { q: `${make} ${model}` },
    { q: `${2005 + below(21)} ${model}` },
    { q: `nothing${below(10_000)}` },
  ];
  const ranges = [
    { maxPrice: 8000 + below(50_000) },
    { minYear: 2006 + below(18), maxMiles: 20_000 + below(150_000) },
  ];
  const choices = [
    { make },
    { make, model },
    { bodyStyle: pick(BODY_STYLES), fuelType: pick(FUELS) },
  ];
  const sometimes = (filters) => below(2) === 0 && pick(filters);
  return {
    filter: { ...sometimes(words), ...sometimes(ranges), ...sometimes(choices) },
    sort: popular(SORTS),
  };
}
