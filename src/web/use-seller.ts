import { useMemo, useState } from 'preact/hooks';
import { messageOf } from '../model.ts';
import { type FromSeller, type IdentityFile, NOTHING_PASTED, parsePasted, readIdentityFile } from './from-seller.ts';

export interface SellerInput {
  seller: FromSeller;
  text: string;
  pasteFault: string | null;
  fileFault: string | null;
  /** Those that were added as files. */
  files: IdentityFile[];
  setText(text: string): void;
  forgetFault(): void;
  addFiles(files: File[]): Promise<void>;
  removeFile(file: IdentityFile): void;
}

/** What the buyer has pasted and added. It lasts while the page is open, and is stored nowhere. */
export function useSeller(): SellerInput {
  const [text, keepText] = useState('');
  const [files, setFiles] = useState<IdentityFile[]>([]);
  const [fileFault, setFileFault] = useState<string | null>(null);
  const [pasted, pasteFault] = useMemo(() => readPasted(text), [text]);
  const seller = useMemo(() => ({ ...pasted, files: [...files, ...pasted.files] }), [pasted, files]);

  const forgetFault = (): void => setFileFault(null);

  function setText(typed: string): void {
    forgetFault();
    keepText(typed);
  }

  async function addFiles(chosen: File[]): Promise<void> {
    forgetFault();
    for (const file of chosen) {
      try {
        const added = await readIdentityFile(file);
        // By content: two files can share a name, and dropping one could drop a revocation.
        setFiles((earlier) => [...earlier.filter((other) => JSON.stringify(other) !== JSON.stringify(added)), added]);
      } catch (error) {
        setFileFault(`Not added: ${messageOf(error)}.`);
      }
    }
  }

  function removeFile(file: IdentityFile): void {
    forgetFault();
    setFiles((earlier) => earlier.filter((other) => other !== file));
  }

  return { seller, files, text, pasteFault, fileFault, setText, forgetFault, addFiles, removeFile };
}

function readPasted(text: string): [FromSeller, fault: string | null] {
  try {
    return [parsePasted(text), null];
  } catch (error) {
    return [NOTHING_PASTED, messageOf(error)];
  }
}
