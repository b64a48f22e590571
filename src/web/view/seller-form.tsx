import type { VNode } from 'preact';
import { Code, PacketText } from '../../report/html/packet-text.tsx';
import { Icon } from '../../report/html/status.tsx';
import type { SellerInput } from '../use-seller.ts';
import { FileButton } from './file-button.tsx';

export function SellerForm({ input }: { input: SellerInput }): VNode {
  const { text, pasteFault, fileFault, files } = input;
  return (
    <div class="card seller">
      <label for="pasted">
        The seller's fingerprint or key id <span class="soft">(optional)</span>
      </label>
      <p class="soft small" id="paste-hint">
        Copy it from their listing or site, never from the download itself.
      </p>
      <textarea
        id="pasted"
        rows={1}
        value={text}
        onInput={({ currentTarget }) => input.setText(currentTarget.value)}
        aria-describedby="paste-hint paste-fault"
        aria-invalid={pasteFault !== null}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
      <Fault id="paste-fault" text={pasteFault} />
      <div class="identities small">
        {files.map((file) => (
          <span class="identity">
            <Code text={file.fileName} />
            <button type="button" onClick={() => input.removeFile(file)}>
              Remove
              <span class="spoken">
                {' '}
                <PacketText text={file.fileName} />
              </span>
            </button>
          </span>
        ))}
        <FileButton id="identity" onFiles={input.addFiles}>
          {files.length > 0 ? 'Add another identity file' : 'Or add their identity file'}
        </FileButton>
      </div>
      <Fault id="identity-fault" text={fileFault} />
    </div>
  );
}

function Fault({ id, text }: { id: string; text: string | null }): VNode {
  return (
    <div id={id} aria-live="polite">
      {text && (
        <p class="fault bad small">
          <Icon standing="bad" />
          <span>
            <PacketText text={text} />
          </span>
        </p>
      )}
    </div>
  );
}
