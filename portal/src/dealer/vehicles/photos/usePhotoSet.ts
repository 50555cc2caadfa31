import type { Picture } from '@forecourt/contracts';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useDealerProvider } from '../../providers/data-provider';
import { PhotoSet } from './photo-set';

/** Renders again only when one of the two flags changes, and not with every step of an upload. */
export function usePhotoSet(pictures: Picture[]) {
  const dataProvider = useDealerProvider();
  const [photos] = useState(() => new PhotoSet(dataProvider, pictures));
  useEffect(() => () => photos.releasePreviews(), [photos]);
  return {
    photos,
    arePhotosChanged: useSyncExternalStore(photos.subscribe, () => photos.isChanged()),
    arePhotosSaving: useSyncExternalStore(photos.subscribe, () => photos.current().isSaving),
  };
}
