import { toQuery } from '../../support/client';
import { call } from './load';

const PAGE = 20;

/** What the portal asks for first. */
export const FIRST_PAGE = `/api/v1/vehicles${toQuery({
  filter: {},
  range: [0, PAGE - 1],
  sort: ['createdAt', 'DESC'],
})}`;

export const newestIds = ({ lot }) =>
  lot
    .slice(-PAGE)
    .map(({ _id }) => _id)
    .reverse();

/** Checks the total and both ends of the page. Parsing it all would cost as much as serving it. */
export async function fetchPage(url, { lot, token }, asToken = token) {
  const answer = await call(url, asToken);
  const { headers, bytes } = answer;
  const hasTotal =
    headers['content-range']?.endsWith(`/${lot.length}`) ??
    bytes.includes(`"total":${lot.length},`);
  if (!hasTotal || !bytes.includes(lot.at(-1)._id) || !bytes.includes(lot.at(-PAGE)._id)) {
    throw new Error(`${url} answered the wrong page`);
  }
  return answer;
}
