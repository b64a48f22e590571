import { basename, isAbsolute } from 'node:path';
import { type Limits, messageOf, type Packet } from '../../model.ts';
import { readLoneFile } from '../../node/agents/read-installed.ts';
import { badRequest, type Request, readRequest, textField } from '../../node/agents/request.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { loadVerifyOptions } from '../../node/stores/trust/load-trust.ts';
import { type OpenClawAnswer, openclawAnswer, openclawFailure } from '../../report/hook-answers.ts';
import { checkInstalled } from '../audit/check.ts';
import { loadScanSetup, type ScanInputs } from '../scan/scan-setup.ts';

export type OpenClawFlags = ScanInputs & { trust?: string[] };

/** Answers the request on standard input. An error is an answer too: on any exit code but 0, OpenClaw shows no cause. */
export async function answerOpenClaw(flags: OpenClawFlags): Promise<OpenClawAnswer> {
  try {
    const offered = offeredBy(await readRequest());
    const setup = await loadScanSetup(flags);
    const packet = await readOffered(offered, setup.limits);
    const standing = await checkInstalled(packet, offered.path, null, { setup, verify: loadVerifyOptions(flags) });
    return openclawAnswer(standing, setup.rules, setup.policies);
  } catch (error) {
    return openclawFailure(messageOf(error));
  }
}

interface Offered {
  path: string;
  isFile: boolean;
}

function offeredBy(request: Request): Offered {
  if (request.protocolVersion !== 1) throw badRequest('is not of protocol version 1');
  const path = textField(request, 'sourcePath');
  if (!isAbsolute(path)) throw badRequest('has a "sourcePath" that is not absolute');
  return { path, isFile: request.sourcePathKind === 'file' };
}

/** A plugin can be one script. */
async function readOffered({ path, isFile }: Offered, limits: Limits): Promise<Packet> {
  return isFile && /\.[cm]?[jt]s$/i.test(path) ? readLoneFile(path, basename(path), limits) : readPacket(path, limits);
}
