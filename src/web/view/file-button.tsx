import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  id: string;
  isPrimary?: boolean;
  isFolder?: boolean;
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

/** It has no `accept` list, because phones then grey out a `.skill`. */
export function FileButton({ id, isPrimary, isFolder, onFiles, children }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise choosing the same file again would do nothing.
    currentTarget.value = '';
    onFiles(files);
  };
  return (
    <>
      <button type="button" class={isPrimary ? 'primary' : undefined} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input id={id} ref={input} type="file" hidden onChange={take} {...(isFolder && { webkitdirectory: true })} />
    </>
  );
}
