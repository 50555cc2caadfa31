import {
  BRAND_COLORS,
  BRAND_DOCUMENTS,
  BRAND_FILES,
  BRAND_LOGOS,
  COLOR_PATTERN,
  type Brand,
  type BrandColors,
  type BrandFile,
} from '@forecourt/contracts';
import { useEffect, useMemo, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { useTouchedForm } from '../../backoffice/forms/Form';
import { isTransient } from '../../shared/api/api-error';
import type { OnProgress } from '../../shared/api/transfer';
import { toDisplayableImage } from '../../shared/pictures/picture-files';
import { useDealerProvider, type DealerProvider } from '../providers/data-provider';
import { updateUser } from '../session/session';

const PREVIEW_SIDE = 1600;

const UNANSWERED =
  'We could not tell whether your brand was saved. Check your connection, then save again.';

/** A file that is chosen and not yet sent. Its `url` works in this browser alone. */
export interface Chosen {
  file: File;
  url: string;
}

/** Null removes the saved file, and false leaves it. */
export type FileChoice = Chosen | null | false;

export type BrandValues = BrandColors & { name: string } & Record<BrandFile, FileChoice>;

const NO_CHOICES = Object.fromEntries(BRAND_FILES.map((kind) => [kind, false])) as Record<
  BrandFile,
  false
>;

function previewOf(saved: Brand, values: BrandValues): Brand {
  const colors = { ...saved.colors };
  // A color that is half typed keeps its saved value.
  for (const name of BRAND_COLORS)
    if (COLOR_PATTERN.test(values[name])) colors[name] = values[name];

  function withChoices<Urls extends Partial<Record<BrandFile, string | null>>>(urls: Urls): Urls {
    const entries = Object.entries(urls).map(([kind, url]) => {
      const choice = values[kind as BrandFile];
      return [kind, choice === false ? url : (choice?.url ?? null)];
    });
    return Object.fromEntries(entries) as Urls;
  }
  return {
    ...saved,
    name: values.name.trim() || saved.name,
    colors,
    logos: withChoices(saved.logos),
    documents: withChoices(saved.documents),
  };
}

/** Always one call, so that a refusal of any part publishes nothing. */
function publish(
  dataProvider: DealerProvider,
  saved: Brand,
  wanted: BrandValues,
  onProgress: OnProgress,
) {
  const keeps = (kinds: readonly BrandFile[]) => kinds.every((kind) => wanted[kind] === false);
  const body = new FormData();
  if (wanted.name !== saved.name) body.set('name', wanted.name);
  for (const kind of BRAND_FILES) {
    const choice = wanted[kind];
    if (choice) body.set(kind, choice.file);
    else if (choice === null) body.append('remove', kind);
  }

  if (BRAND_COLORS.some((color) => wanted[color] !== saved.colors[color])) {
    const { primary, secondary, background, text } = wanted;
    const isColorsOnly = keeps(BRAND_FILES) && wanted.name === saved.name;
    if (isColorsOnly) return dataProvider.saveBrandColors({ primary, secondary, background, text });
    for (const color of BRAND_COLORS) body.set(color, wanted[color]);
    return dataProvider.uploadBrand('whole', body, onProgress);
  }
  if (keeps(BRAND_DOCUMENTS)) return dataProvider.uploadBrand('logos', body, onProgress);
  return dataProvider.uploadBrand(keeps(BRAND_LOGOS) ? 'documents' : 'whole', body, onProgress);
}

/** The editor's form, the brand as it would be once saved, and the saving of it. */
export function useBrandDraft(saved: Brand) {
  const dataProvider = useDealerProvider();
  const savedValues = useMemo(
    () => ({ name: saved.name, ...saved.colors, ...NO_CHOICES }),
    [saved],
  );
  const form = useTouchedForm<BrandValues>(savedValues);
  const values = useWatch({ control: form.control }) as BrandValues;
  const draft = useMemo(() => previewOf(saved, values), [saved, values]);
  const [progress, setProgress] = useState<string>();
  const done = useRefreshAndNotify('brand');

  const [urls] = useState(() => new Set<string>());
  useEffect(() => () => urls.forEach((url) => URL.revokeObjectURL(url)), [urls]);
  function show(kind: BrandFile, file: File, preview: Blob) {
    // Whatever the file is, the preview's link must not open it as a page.
    const type = kind in saved.documents ? 'application/pdf' : preview.type;
    const url = URL.createObjectURL(preview.slice(0, preview.size, type));
    urls.add(url);
    form.setValue(kind, { file, url });
  }

  /** The file counts at once, since a save must not miss one whose preview is still being made. */
  function choose(kind: BrandFile, file: File) {
    show(kind, file, file);
    form.clearErrors(kind);
    void toDisplayableImage(file, PREVIEW_SIDE).then((preview) => {
      const chosen = form.getValues(kind);
      if (preview !== file && chosen && chosen.file === file) show(kind, file, preview);
    });
  }

  async function save(wanted: BrandValues) {
    const report = (sent: number) => setProgress(`Sending: ${Math.round(sent * 100)}%`);
    try {
      updateUser((await publish(dataProvider, saved, wanted, report)).user);
    } catch (error) {
      if (!isTransient(error)) throw error;
      void done();
      throw new Error(UNANSWERED, { cause: error });
    } finally {
      setProgress(undefined);
    }
    await done('Your brand is saved. Buyers see it now.');
    form.reset({ ...wanted, name: wanted.name.trim(), ...NO_CHOICES });
  }

  const isChanged = Object.entries(savedValues).some(
    ([field, value]) => values[field as keyof BrandValues] !== value,
  );
  return { form, draft, isChanged, progress, choose, save, discard: () => form.reset(savedValues) };
}
