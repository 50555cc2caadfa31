import {
  BRAND_DOCUMENTS,
  BRAND_LOGOS,
  COLOR_PATTERN,
  type Brand,
  type BrandColors,
  type BrandFile,
} from '@forecourt/contracts';
import { useEffect, useMemo, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useDone } from '../../backoffice/useDone';
import { updateUser } from '../account/session';
import { useTouchedForm } from '../forms/Form';
import { saveColors, saveFiles } from './actions';

export const COLOR_NAMES = ['primary', 'secondary', 'background', 'text'] as const;

/** A file that is chosen and not yet sent. Its `url` works in this browser alone. */
export interface Chosen {
  file: File;
  url: string;
}

/** Null removes the saved file, and false leaves it. */
export type FileChoice = Chosen | null | false;

export type BrandValues = BrandColors & { name: string } & Record<BrandFile, FileChoice>;

const FILES = [...BRAND_LOGOS, ...BRAND_DOCUMENTS];
const NO_CHOICES = Object.fromEntries(FILES.map((kind) => [kind, false])) as Record<
  BrandFile,
  false
>;

function previewOf(saved: Brand, values: BrandValues): Brand {
  const colors = { ...saved.colors };
  // A colour that is half typed keeps its saved value.
  for (const name of COLOR_NAMES) if (COLOR_PATTERN.test(values[name])) colors[name] = values[name];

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

function formOf(kinds: readonly BrandFile[], values: BrandValues): FormData {
  const body = new FormData();
  for (const kind of kinds) {
    const choice = values[kind];
    if (choice) body.set(kind, choice.file);
    else if (choice === null) body.append('remove', kind);
  }
  return body;
}

/** The editor's form, the brand as it would be once saved, and the saving of it. */
export function useBrandDraft(saved: Brand) {
  const savedValues = useMemo(
    () => ({ name: saved.name, ...saved.colors, ...NO_CHOICES }),
    [saved],
  );
  const form = useTouchedForm<BrandValues>(savedValues);
  const values = useWatch({ control: form.control }) as BrandValues;
  const draft = useMemo(() => previewOf(saved, values), [saved, values]);
  const [progress, setProgress] = useState<string>();
  const done = useDone('brand');

  const [urls] = useState(() => new Set<string>());
  useEffect(() => () => urls.forEach((url) => URL.revokeObjectURL(url)), [urls]);
  function choose(kind: BrandFile, file: File, preview: Blob) {
    // Whatever the file is, the preview's link must not open it as a page.
    const type = kind in saved.documents ? 'application/pdf' : preview.type;
    const url = URL.createObjectURL(preview.slice(0, preview.size, type));
    urls.add(url);
    form.setValue(kind, { file, url });
    form.clearErrors(kind);
  }

  async function upload(kind: 'logos' | 'documents', body: FormData) {
    if ([...body.keys()].length === 0) return;
    const report = (sent: number) => setProgress(`Sending ${kind}: ${Math.round(sent * 100)}%`);
    updateUser((await saveFiles(kind, body, report)).user);
  }

  /** Takes up to three calls. If one is refused, the form keeps all that was chosen. */
  async function save(wanted: BrandValues) {
    const { name, primary, secondary, background, text } = wanted;
    const logos = formOf(BRAND_LOGOS, wanted);
    if (name !== saved.name) logos.set('name', name);
    try {
      if (COLOR_NAMES.some((color) => wanted[color] !== saved.colors[color])) {
        updateUser((await saveColors({ primary, secondary, background, text })).user);
      }
      await upload('logos', logos);
      await upload('documents', formOf(BRAND_DOCUMENTS, wanted));
    } catch (error) {
      void done();
      throw error;
    } finally {
      setProgress(undefined);
    }
    await done('Your brand is saved. Buyers see it now.');
    form.reset({ ...wanted, name: name.trim(), ...NO_CHOICES });
  }

  const isChanged = Object.entries(savedValues).some(
    ([field, value]) => values[field as keyof BrandValues] !== value,
  );
  return { form, draft, isChanged, progress, choose, save, discard: () => form.reset(savedValues) };
}
