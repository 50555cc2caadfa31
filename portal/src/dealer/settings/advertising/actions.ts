import { SYNDICATION_PATH, type AdDetails, type Syndication } from '@forecourt/contracts';
import { http } from '../../account/session';

const URLS = `${SYNDICATION_PATH}/urls`;

export const getSyndication = () => http.get<Syndication>(SYNDICATION_PATH);
export const saveDetails = (details: AdDetails) => http.put(SYNDICATION_PATH, details);
export const issueUrls = () => http.post(URLS);
export const revokeUrls = () => http.delete(URLS);
