import type { LegalBlock, LegalDocument } from '@forecourt/contracts';
import PdfIcon from '@mui/icons-material/DescriptionOutlined';
import { Alert, Button } from '@mui/material';
import { PageTitle } from '../../shared/ui/PageTitle';
import './legal.css';

export type DocumentName = 'terms' | 'privacy';

export function LegalText({ name, document }: { name: DocumentName; document: LegalDocument }) {
  const { title, notice, blocks } = document;
  const pdfLink = (
    <Button
      href={`/site/${name}.pdf`}
      target="_blank"
      variant={blocks ? 'outlined' : 'contained'}
      startIcon={<PdfIcon />}
      sx={{ justifySelf: 'start' }}
    >
      Open the PDF
    </Button>
  );

  return (
    <article className="stack legal">
      <PageTitle>{title}</PageTitle>
      <div className="spread">
        <h1>{title}</h1>
        {blocks && pdfLink}
      </div>
      {notice && (
        <Alert severity="warning" role="note">
          {notice}
        </Alert>
      )}
      {blocks ? (
        blocks.map((block, index) => <TextBlock key={index} block={block} />)
      ) : (
        <>
          <p>This document is published as a PDF. It opens in a new tab.</p>
          {pdfLink}
        </>
      )}
    </article>
  );
}

const TAGS = { heading: 'h2', subheading: 'h3', paragraph: 'p' } as const;

function TextBlock({ block }: { block: LegalBlock }) {
  if (block.kind === 'list') {
    return (
      <ul>
        {block.items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    );
  }
  const Tag = TAGS[block.kind];
  return <Tag>{block.text}</Tag>;
}
