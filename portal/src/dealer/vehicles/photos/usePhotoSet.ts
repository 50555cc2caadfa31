import type { Picture } from '@forecourt/contracts';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { PhotoSet } from './photo-set';

/** Renders again only when an answer changes, and not with every step of an upload. */
export function usePhotoSet(pictures: Picture[]) {
  const [photos] = useState(() => new PhotoSet(pictures));
  useEffect(() => () => photos.releasePreviews(), [photos]);
  return {
    photos,
    arePhotosChanged: useSyncExternalStore(photos.subscribe, () => photos.isChanged()),
    arePhotosSaving: useSyncExternalStore(photos.subscribe, () => photos.current().isSaving),
  };
}
