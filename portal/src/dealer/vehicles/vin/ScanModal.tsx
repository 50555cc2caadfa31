import { Alert, Box } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Modal } from '../../../backoffice/ui/Modal';
import { ModalButtons } from '../../../backoffice/ui/ModalButtons';
import { FileButton } from '../../components/FileButton';
import { scanCamera, scanPhoto } from './scanning';

interface Props {
  onScan: (vin: string) => void;
}

export function ScanModal({ onScan, onClose }: Props & { onClose: () => void }) {
  const photo = useMutation({ mutationFn: scanPhoto });
  return (
    <Modal title="Scan the VIN" onClose={onClose}>
      <p className="muted">The barcode is on the driver’s door frame, or under the windshield.</p>
      <Viewfinder onScan={onScan} />
      {photo.error && <Alert severity="error">{photo.error.message}</Alert>}
      <ModalButtons onCancel={onClose}>
        <FileButton
          variant="contained"
          loading={photo.isPending}
          onFiles={([file]) => file && photo.mutate(file, { onSuccess: (vin) => onScan(vin) })}
        >
          Scan from a photo
        </FileButton>
      </ModalButtons>
    </Modal>
  );
}

function Viewfinder({ onScan }: Props) {
  const video = useRef<HTMLVideoElement>(null);
  const [problem, setProblem] = useState<string>();
  const report = useEffectEvent(onScan);

  useEffect(() => {
    if (!video.current) return;
    const stop = new AbortController();
    scanCamera(video.current, stop.signal).then(
      (vin) => vin && !stop.signal.aborted && report(vin),
      (error: unknown) => !stop.signal.aborted && setProblem((error as Error).message),
    );
    return () => stop.abort();
  }, []);

  if (problem) return <Alert severity="warning">{problem}</Alert>;
  return (
    <Box sx={{ position: 'relative', borderRadius: 'var(--radius)', overflow: 'hidden' }}>
      <Box
        ref={video}
        component="video"
        aria-label="Camera"
        autoPlay
        muted
        playsInline
        sx={{
          display: 'block',
          width: '100%',
          height: '40dvh',
          objectFit: 'cover',
          bgcolor: 'var(--night)',
        }}
      />
      <Box
        sx={{
          position: 'absolute',
          inset: '30% 6%',
          border: '2px solid var(--accent)',
          borderRadius: 1,
          boxShadow: '0 0 0 100vmax rgb(0 0 0 / 35%)',
        }}
      />
    </Box>
  );
}
