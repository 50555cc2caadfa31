import { formatCount, LIMITS, MEGABYTE, TEXTS } from '@forecourt/contracts';
import AddPhoto from '@mui/icons-material/AddPhotoAlternateOutlined';
import Camera from '@mui/icons-material/PhotoCameraOutlined';
import { Alert, Box, Stack, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState, useSyncExternalStore, type DragEvent } from 'react';
import { useNotify } from 'react-admin';
import { refresh } from '../../../shared/api/query-client';
import { FileButton } from '../../components/FileButton';
import { useAction } from '../../components/useAction';
import type { FormPhoto, PhotoSet } from './photo-set';
import { PhotoTile } from './PhotoTile';

interface Props {
  photos: PhotoSet;
  isLocked: boolean;
  /** Known once the vehicle is saved, and so whenever there is an upload to retry. */
  vehicleId: string | undefined;
}

export function PhotoEditor({ photos: set, isLocked, vehicleId = '' }: Props) {
  const { photos, refusals, isSaving } = useSyncExternalStore(set.subscribe, set.current);
  const queryClient = useQueryClient();
  const notify = useNotify();
  const section = useRef<HTMLElement>(null);
  const [dragged, setDragged] = useState<FormPhoto>();
  const [isDraggedOver, setDraggedOver] = useState(false);
  const problems = [...refusals, ...photos.flatMap(({ failure }) => failure ?? [])];

  const retry = useAction({
    mutationFn: (photo: FormPhoto) => set.save(vehicleId, photo),
    onSuccess: (isSent) => isSent || notify(TEXTS.vehicle.imagesFailed, { type: 'error' }),
    onSettled: () => void refresh(queryClient, 'vehicles'),
  });

  // The save button is always in reach, so the photos' progress may be off screen.
  useEffect(() => {
    if (isSaving && !retry.isPending) section.current?.scrollIntoView({ block: 'nearest' });
  }, [isSaving, retry.isPending]);

  function remove(photo: FormPhoto) {
    set.remove(photo);
    // The button that had the focus is gone.
    section.current?.focus({ preventScroll: true });
  }

  function hover(event: DragEvent) {
    event.preventDefault();
    setDraggedOver(!dragged && !isLocked);
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    setDraggedOver(false);
    if (!dragged && !isLocked) set.add([...event.dataTransfer.files]);
  }

  const picker = {
    variant: 'outlined',
    disabled: isLocked,
    onFiles: (files: File[]) => set.add(files),
  } as const;

  return (
    <Box
      ref={section}
      component="section"
      aria-label="Photos"
      tabIndex={-1}
      className="panel stack"
      onDragOver={hover}
      onDragLeave={() => setDraggedOver(false)}
      onDrop={drop}
      sx={{ scrollMarginBlock: 80, ...(isDraggedOver && { background: 'var(--brand-soft)' }) }}
    >
      <div className="spread">
        <h2>Photos</h2>
        <Typography role="status" variant="body2" color="textSecondary">
          {photos.length > 0 && `${formatCount(photos.length, 'photo')}. The first is the cover.`}
        </Typography>
      </div>
      {problems.length > 0 && (
        <Alert severity="error" sx={{ '& p + p': { mt: 1 } }}>
          {problems.map((problem, index) => (
            <p key={index}>{problem}</p>
          ))}
        </Alert>
      )}
      {photos.length > 0 && (
        <Box
          component="ul"
          sx={{
            display: 'grid',
            gridTemplateColumns: 'repeat(auto-fill, minmax(144px, 1fr))',
            gap: 1.5,
          }}
        >
          {photos.map((photo, index) => (
            <PhotoTile
              key={photo.id}
              photo={photo}
              index={index}
              isLast={index === photos.length - 1}
              isLocked={isLocked}
              isDragged={photo.id === dragged?.id}
              onMove={(toIndex) => set.move(photo, toIndex)}
              onRemove={() => remove(photo)}
              onRetry={() => retry.mutate(photo)}
              onDragStart={() => setDragged(photo)}
              onDragEnd={() => setDragged(undefined)}
              onDrop={() => dragged && set.move(dragged, index)}
            />
          ))}
        </Box>
      )}
      <Stack
        sx={{
          alignItems: 'center',
          gap: 1,
          p: { xs: 1.5, md: photos.length > 0 ? 2 : 8 },
          border: '1px dashed var(--line-strong)',
          borderRadius: 1,
          textAlign: 'center',
        }}
      >
        <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
          <FileButton {...picker} multiple startIcon={<AddPhoto />}>
            Add photos
          </FileButton>
          <FileButton
            {...picker}
            fromCamera
            startIcon={<Camera />}
            sx={{ '@media (pointer: fine)': { display: 'none' } }}
          >
            Camera
          </FileButton>
        </Stack>
        <Typography variant="body2" color="textSecondary">
          <Box component="span" sx={{ '@media (pointer: coarse)': { display: 'none' } }}>
            Or drop them here.{' '}
          </Box>
          Up to {LIMITS.photos.perVehicle}, of {LIMITS.photos.bytes / MEGABYTE} MB each.
        </Typography>
      </Stack>
    </Box>
  );
}
