// biome-ignore-all lint/security/noDangerouslySetInnerHtml: only our own style sheet and script, pinned by hash
import { sha256 } from '@noble/hashes/sha2.js';
import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { utf8 } from '../../formats/text.ts';
import { visible } from '../../formats/visible.ts';
import { toBase64 } from '../../signing/base64.ts';

export interface Shell {
  title: string;
  /** Never packet text: these two are written as they are. */
  styles: string;
  script?: string | undefined;
  /** Lets the script start workers from code that it holds. They inherit the policy. */
  hasWorkers?: boolean;
}

/** One self-contained file, whose policy allows its own style sheet and script and forbids every connection. */
export function htmlDocument(shell: Shell, body: ComponentChildren): string {
  const { title, styles, script } = shell;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policyFor(shell)} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="referrer" content="no-referrer" />
        <title>{visible(title)}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        {body}
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

function policyFor({ styles, script, hasWorkers }: Shell): string {
  const pinned = (source: string): string => `'sha256-${toBase64(sha256(utf8(source)))}'`;
  return [
    "default-src 'none'",
    "connect-src 'none'",
    `style-src ${pinned(styles)}`,
    `script-src ${script ? pinned(script) : "'none'"}`,
    `worker-src ${hasWorkers ? 'blob:' : "'none'"}`,
    // For the empty icon, without which a browser asks the host for one.
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
