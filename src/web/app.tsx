import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Checker, type View } from './checker.ts';
import { listDropped } from './dropped-folder.ts';
import { isIdentityFileName } from './from-seller.ts';
import type { Embedded } from './messages.ts';
import { fileSelection, pickedFolder } from './selection.ts';
import { type Dropped, useDrop } from './use-drop.ts';
import { useSeller } from './use-seller.ts';
import { Choices } from './view/choices.tsx';
import { Picker } from './view/picker.tsx';
import { Result } from './view/result.tsx';
import { SellerForm } from './view/seller-form.tsx';
import { Status } from './view/status.tsx';
import { whyUnopened } from './words/outcome.ts';

export function App({ embedded }: { embedded: Embedded }): VNode {
  const [stage, setStage] = useState<View>({ kind: 'empty', choices: [] });
  const checker = useMemo(() => new Checker(embedded, setStage), [embedded]);
  const whyOf = useCallback((rule: string) => embedded.rules.rules.find(({ id }) => id === rule)?.why, [embedded]);
  const input = useSeller();
  useLayoutEffect(() => checker.compareWith(input.seller), [checker, input.seller]);

  function take({ files, folders }: Dropped): void {
    const identities = files.filter(({ name }) => isIdentityFileName(name));
    const downloads = files.filter((file) => !identities.includes(file));
    void input.addFiles(identities);
    if (downloads.length + folders.length > 1) {
      checker.refuse('One at a time, please', 'If these files are one skill, drop the folder that holds them.');
    } else if (downloads[0]) void checker.check(downloads[0].name, fileSelection(downloads[0]));
    else if (folders[0]) void checker.check(folders[0].name, listDropped(folders[0]));
  }

  function takeFolder(files: File[]): void {
    const folder = pickedFolder(files);
    input.forgetFault();
    if (files.length > 0) void checker.check(folder.name, folder);
    else checker.refuse('That folder is empty', 'Choose the folder that holds SKILL.md.');
  }

  const isDragging = useDrop(take);
  return (
    <>
      <Picker
        name={'name' in stage ? stage.name : null}
        isDragging={isDragging}
        onFile={(files) => take({ files, folders: [] })}
        onFolder={takeFolder}
      />
      <Status stage={stage} />
      {stage.choices.length > 0 && <Choices view={stage} onChoose={(choice) => checker.scan(choice)} />}
      <SellerForm input={input} />
      {stage.kind === 'checked' && !whyUnopened(stage.checked) && <Result checked={stage.checked} whyOf={whyOf} />}
    </>
  );
}
