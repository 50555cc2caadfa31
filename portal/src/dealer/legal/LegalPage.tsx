import { Box, Paper } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useLocation, useNavigate } from 'react-router-dom';
import { darkSurface } from '../../backoffice/ui/dark-surface';
import { BackLink } from '../../shared/ui/BackLink';
import { Loaded } from '../../shared/ui/Loaded';
import { Logo } from '../../shared/ui/Logo';
import { paths } from '../paths';
import { useDealerProvider } from '../providers/data-provider';
import { LegalText, type DocumentName } from './LegalText';

const column = { maxWidth: 760, mx: 'auto' };

export function LegalPage({ name }: { name: DocumentName }) {
  const dataProvider = useDealerProvider();
  const query = useQuery({
    queryKey: ['legal', name],
    queryFn: () => dataProvider.getLegalDocument(name),
  });
  return (
    <>
      <Box component="header" sx={{ ...darkSurface, px: 2, pt: 3, pb: 10 }}>
        <Box sx={column}>
          <Logo />
        </Box>
      </Box>
      <Box component="main" sx={{ px: 2, pb: 6, mt: -7 }}>
        <Paper
          variant="outlined"
          className="stack"
          sx={{ ...column, p: { xs: 2.5, sm: 6 }, pt: { sm: 4 }, borderRadius: 2 }}
        >
          <HistoryBackLink />
          <Loaded query={query} subject="document">
            {(document) => <LegalText name={name} document={document} />}
          </Loaded>
        </Paper>
      </Box>
    </>
  );
}

/** Returns to the screen that linked here, or to the start if this tab opened on the document. */
function HistoryBackLink() {
  const navigate = useNavigate();
  const isFirstScreen = useLocation().key === 'default';
  return (
    <div
      onClickCapture={(event) => {
        if (isFirstScreen) return;
        event.preventDefault();
        void navigate(-1);
      }}
    >
      <BackLink to={paths.home}>Back</BackLink>
    </div>
  );
}
