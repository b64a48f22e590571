const LONGEST = 1024;
const GIT_LFS = /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v1\s[\s\S]*?^oid sha256:[\da-f]{64}\s/m;
const GIT_ANNEX = /^\/annex\/objects\/[A-Z\d]+-\S+\s*$/;

/** The tool that left this text in place of a large file, or null. */
export function pointerOf(content: string): string | null {
  if (content.length > LONGEST) return null;
  if (content.startsWith('version ') && GIT_LFS.test(content)) return 'Git LFS';
  return GIT_ANNEX.test(content) ? 'git-annex' : null;
}
