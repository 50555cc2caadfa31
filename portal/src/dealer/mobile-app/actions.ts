import {
  BRANDS_PATH,
  WHITE_LABEL_PATHS,
  type Brand,
  type BrandColors,
  type DealerSession,
} from '@forecourt/contracts';
import { path } from '../../shared/api/http';
import { createTransfers, type OnProgress } from '../../shared/api/transfer';
import { http, session } from '../account/session';

const transfers = createTransfers(session);

export const getBrand = (businessId: string) => http.get<Brand>(BRANDS_PATH + path`/${businessId}`);

export const saveColors = (colors: BrandColors) =>
  http.post<DealerSession>(WHITE_LABEL_PATHS.colors, colors);

export const saveFiles = (kind: 'logos' | 'documents', form: FormData, onProgress: OnProgress) =>
  transfers.upload<DealerSession>(WHITE_LABEL_PATHS[kind], form, onProgress);
