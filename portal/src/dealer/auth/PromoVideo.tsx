import Pause from '@mui/icons-material/PauseRounded';
import Play from '@mui/icons-material/PlayArrowRounded';
import { Box, IconButton, useMediaQuery } from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { Pennants } from './Pennants';

const behindText = { position: 'absolute', inset: 0, zIndex: -1, width: '100%', height: '100%' };

// Keeps the text readable over whatever film the operator supplies.
const SHADE = 'linear-gradient(rgb(14 33 28 / 80%) 360px, transparent 520px)';

/** Fills the welcome panel. */
export function PromoVideo() {
  const prefersStill = useMediaQuery('(prefers-reduced-motion: reduce)');
  const video = useRef<HTMLVideoElement>(null);
  const [isPlaying, setPlaying] = useState(false);
  const [isMissing, setMissing] = useState(false);

  // As an attribute it would start loading before React listens, and a quick error would be lost.
  useEffect(() => video.current?.setAttribute('src', '/site/promo-video'), []);

  if (isMissing) {
    return (
      <Box sx={{ mx: -6, my: 'auto' }}>
        <Pennants />
      </Box>
    );
  }

  function toggle() {
    if (isPlaying) video.current?.pause();
    // A pause that comes before the first frame rejects this, which is no failure.
    else video.current?.play().catch(() => null);
  }

  return (
    <>
      <Box
        component="video"
        ref={video}
        aria-hidden
        autoPlay={!prefersStill}
        loop
        muted
        playsInline
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        onError={() => setMissing(true)}
        sx={{ ...behindText, objectFit: 'cover', objectPosition: 'bottom' }}
      />
      <Box sx={{ ...behindText, background: SHADE }} />
      <IconButton
        aria-label={isPlaying ? 'Pause the video' : 'Play the video'}
        onClick={toggle}
        sx={{
          position: 'absolute',
          top: 46,
          right: 32,
          color: 'white',
          '&, &:hover': { bgcolor: 'rgb(255 255 255 / 14%)' },
        }}
      >
        {isPlaying ? <Pause fontSize="small" /> : <Play fontSize="small" />}
      </IconButton>
    </>
  );
}
