import type { VNode } from 'preact';
import { PacketText } from '../../report/html/packet-text.tsx';
import { FileButton } from './file-button.tsx';

interface Props {
  /** What is being checked, once there is something. */
  name: string | null;
  isDragging: boolean;
  onFile(files: File[]): void;
  onFolder(files: File[]): void;
}

export function Picker({ name, isDragging, onFile, onFolder }: Props): VNode {
  const invitation = isDragging ? 'Let go to check it' : 'Drop your download here';
  return (
    <div class={`picker ${name === null ? 'waiting' : 'filled'}${isDragging ? ' dragging' : ''}`}>
      {name === null && (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 3v11M7.5 9.5L12 14l4.5-4.5M4 15v4.5h16V15" />
        </svg>
      )}
      <div>
        <p class="name">{name === null || isDragging ? invitation : <PacketText text={name} />}</p>
        {name === null && <p class="soft">A .skill, .zip or .tar.gz file, or a folder</p>}
      </div>
      <div class="buttons">
        <FileButton id="file" isPrimary={name === null} onFiles={onFile}>
          Choose a file
        </FileButton>
        <FileButton id="folder" isFolder onFiles={onFolder}>
          Choose a folder
        </FileButton>
      </div>
    </div>
  );
}
