import Earlier from '@mui/icons-material/ArrowBackRounded';
import Later from '@mui/icons-material/ArrowForwardRounded';
import Remove from '@mui/icons-material/DeleteOutlineRounded';
import Star from '@mui/icons-material/StarOutlineRounded';
import { Box, Button, IconButton, LinearProgress, Skeleton, Stack } from '@mui/material';
import type { DragEventHandler } from 'react';
import { Badge } from '../../../shared/ui/Badge';
import { Photo } from '../../../shared/vehicle/Photo';
import type { FormPhoto } from './photo-set';

interface Props {
  photo: FormPhoto;
  index: number;
  isLast: boolean;
  isLocked: boolean;
  isDragged: boolean;
  onMove: (toIndex: number) => void;
  onRemove: () => void;
  onRetry: () => void;
  onDragStart: DragEventHandler;
  onDragEnd: DragEventHandler;
  onDrop: DragEventHandler;
}

export function PhotoTile(props: Props) {
  const { photo, index, isLast, isLocked, isDragged, onMove, onRemove, onRetry, ...drag } = props;
  const { file, key, progress, failure, previewUrl } = photo;
  const name = file?.name ?? `photo ${index + 1}`;
  const isCover = index === 0;

  const controls = [
    { Icon: Earlier, label: `Move ${name} earlier`, isOff: isCover, act: () => onMove(index - 1) },
    { Icon: Later, label: `Move ${name} later`, isOff: isLast, act: () => onMove(index + 1) },
    { Icon: Star, label: `Make ${name} the cover`, isOff: isCover, act: () => onMove(0) },
    { Icon: Remove, label: `Remove ${name}`, isOff: false, act: onRemove },
  ];

  return (
    <Box
      component="li"
      draggable={!isLocked}
      {...drag}
      sx={{
        border: 1,
        borderColor: failure ? 'error.main' : 'divider',
        borderRadius: 1,
        overflow: 'hidden',
        opacity: isDragged ? 0.4 : 1,
        cursor: isLocked ? 'auto' : 'grab',
        '--photo-radius': 0,
        // The tile is dragged, not its picture.
        '& img': { pointerEvents: 'none' },
      }}
    >
      <Box sx={{ position: 'relative' }}>
        {previewUrl ? (
          <Photo url={previewUrl} alt={name} />
        ) : (
          <Skeleton variant="rectangular" sx={{ height: 'auto', aspectRatio: '3 / 2' }} />
        )}
        <Box className="spread" sx={{ position: 'absolute', inset: '6px 6px auto', gap: 0 }}>
          {isCover && <Badge tone="strong" label="Cover" />}
          {file && key && <Badge tone="positive" label="Saved" />}
        </Box>
        {progress !== undefined && (
          <LinearProgress
            variant="determinate"
            value={Math.round(progress * 100)}
            aria-label={`Uploading ${name}`}
            sx={{ position: 'absolute', inset: 'auto 0 0', height: 8 }}
          />
        )}
        {failure && (
          <Button
            variant="contained"
            color="error"
            aria-label={`Retry ${name}`}
            disabled={isLocked}
            onClick={onRetry}
            sx={{ position: 'absolute', top: '50%', left: '50%', translate: '-50% -35%' }}
          >
            Retry
          </Button>
        )}
      </Box>
      <Stack direction="row">
        {controls.map(({ Icon, label, isOff, act }, place) => (
          <IconButton
            key={place}
            title={label}
            aria-label={label}
            disabled={isLocked}
            // Not `disabled`, which would drop the focus when a photo reaches the end.
            aria-disabled={isOff}
            onClick={isOff ? undefined : act}
            sx={{
              flex: 1,
              height: 44,
              p: 0,
              borderRadius: 0,
              opacity: isOff ? 0.3 : 1,
              '&.Mui-focusVisible': { outlineOffset: -3 },
            }}
          >
            <Icon fontSize="small" />
          </IconButton>
        ))}
      </Stack>
    </Box>
  );
}
