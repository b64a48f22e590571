import type { VNode } from 'preact';
import { withShortRuns } from '../../formats/visible.ts';
import { type ChangedLine, type FileChange, piecesOf } from '../../judge/changed-words.ts';
import { NO_LINES } from '../changes-text.ts';
import { FoldedList } from './layout.tsx';
import { Code, PacketText } from './packet-text.tsx';

/** Paths under the word for what happened to them. */
export function ChangedFiles({ groups }: { groups: Record<string, readonly string[]> }): VNode {
  const items = Object.entries(groups).flatMap(([kind, paths]) =>
    paths.map((path) => (
      <li>
        <span class="kind">{kind}</span> <Code text={path} />
      </li>
    )),
  );
  return <FoldedList items={items} shown={20} kind="changes" />;
}

export const CHANGE_STYLES = `
.words+.words{margin-top:.75rem}
.words .line{padding:.125rem .75rem}
.words .number{min-width:3.5rem;font-family:var(--mono);font-size:.875rem}
.words .added{background:color-mix(in srgb,#2da44e 12%,transparent)}
.words .removed{background:color-mix(in srgb,#cf222e 10%,transparent)}
.words ins{background:color-mix(in srgb,#2da44e 30%,transparent)}
.words del{background:color-mix(in srgb,#cf222e 25%,transparent)}
`;

export function ChangedWords({ changes }: { changes: readonly FileChange[] }): VNode {
  return (
    <>
      {changes.map(({ path, lines, noLines }) => (
        <div class="source words">
          <p>
            <Code text={path} />
          </p>
          {noLines && <p class="soft">{NO_LINES[noLines]}</p>}
          {lines.map((line) => (
            <Line line={line} />
          ))}
        </div>
      ))}
    </>
  );
}

function Line({ line }: { line: ChangedLine }): VNode {
  const [sign, Mark] = line.kind === 'added' ? (['+', 'ins'] as const) : (['−', 'del'] as const);
  return (
    <div class={`line ${line.kind}`}>
      <span class="number">{`${sign} ${line.line}`}</span>
      <code>
        {piecesOf(line).map((piece, index) =>
          index % 2 === 0 ? (
            <PacketText text={withShortRuns(piece)} />
          ) : (
            <Mark>
              <PacketText text={withShortRuns(piece)} />
            </Mark>
          ),
        )}
      </code>
    </div>
  );
}
