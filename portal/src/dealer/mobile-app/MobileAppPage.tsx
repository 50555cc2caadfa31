import { TEXTS } from '@forecourt/contracts';
import { Box, Link } from '@mui/material';
import { QRCodeSVG } from 'qrcode.react';
import { Section, SectionBody } from '../../backoffice/Section';
import { shopPaths } from '../../shared/shop-paths';
import { NotFound } from '../../shared/ui/Notice';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useCurrentUser } from '../account/current-user';
import { paths } from '../paths';

export default function MobileAppPage() {
  const { accountType, businessId, dealershipName } = useCurrentUser();
  if (accountType !== 'corporate') return <NotFound home={paths.home} />;

  const url = window.location.origin + shopPaths.dealership(businessId);
  return (
    <Box className="stack" sx={{ maxWidth: 770 }}>
      <PageTitle>{TEXTS.shell.mobileApp}</PageTitle>
      <h1>{TEXTS.shell.mobileApp}</h1>
      <Section
        title="Your storefront on a phone"
        about={`Buyers scan this code to see the cars of ${dealershipName}, make offers and chat. There is nothing to install.`}
      >
        <SectionBody>
          <QRCodeSVG value={url} size={200} marginSize={4} title="QR code of your storefront" />
          <Link href={url} target="_blank" sx={{ display: 'block', overflowWrap: 'anywhere' }}>
            {url}
          </Link>
        </SectionBody>
      </Section>
      <p className="muted">The storefront has the marketplace’s own logo and colours.</p>
    </Box>
  );
}
