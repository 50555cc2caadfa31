import Pause from '@mui/icons-material/PauseRounded';
import Play from '@mui/icons-material/PlayArrowRounded';
import { Box, IconButton, useMediaQuery } from '@mui/material';
import { useRef, useState } from 'react';
import { Pennants } from './Pennants';

export function PromoVideo() {
  const prefersStill = useMediaQuery('(prefers-reduced-motion: reduce)', { noSsr: true });
  const video = useRef<HTMLVideoElement>(null);
  const [isPlaying, setPlaying] = useState(false);
  const [isMissing, setMissing] = useState(false);

  if (isMissing) return <Pennants />;

  function toggle() {
    if (isPlaying) video.current?.pause();
    // A pause that comes before the first frame rejects this, which is no failure.
    else video.current?.play().catch(() => null);
  }

  return (
    <Box sx={{ position: 'relative', mx: 6 }}>
      <Box
        component="video"
        ref={video}
        src="/site/promo-video"
        aria-label="A short film about the marketplace"
        autoPlay={!prefersStill}
        loop
        muted
        playsInline
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        onError={() => setMissing(true)}
        sx={{
          display: 'block',
          width: '100%',
          maxHeight: '40dvh',
          aspectRatio: '16 / 9',
          border: '1px solid rgb(255 255 255 / 14%)',
          borderRadius: 2,
          bgcolor: 'rgb(255 255 255 / 6%)',
          objectFit: 'cover',
        }}
      />
      <IconButton
        aria-label={isPlaying ? 'Pause the video' : 'Play the video'}
        onClick={toggle}
        sx={{
          position: 'absolute',
          right: 12,
          bottom: 12,
          color: 'white',
          '&, &:hover': { bgcolor: 'rgb(0 0 0 / 60%)' },
        }}
      >
        {isPlaying ? <Pause fontSize="small" /> : <Play fontSize="small" />}
      </IconButton>
    </Box>
  );
}
