import { SkillwaxError } from '../../model.ts';
import { nodeCrypto } from '../../node/keys/node-crypto.ts';
import { loadTrust, readRecords, type TrustInputs } from '../../node/stores/trust/load-trust.ts';
import { packetFromArchive } from '../../packet/from-archive.ts';
import type { GateResult } from '../../report/gate-json.ts';
import type { Signer } from '../../signing/keys.ts';
import { checkOptions } from '../library/options.ts';
import { type Caller, type LoadedSetup, loadScanSetup, type ScanInputs } from '../scan/scan-setup.ts';
import { countersigned, Gate, type Upload } from './gate-upload.ts';

/** The files that configure a gate. The names are those of the command's options. */
export type GateInputs = ScanInputs & Pick<TrustInputs, 'trust' | 'rootCert' | 'screenerKey'>;

export interface GateOptions extends GateInputs {
  /** The archive of the version that this one would replace. */
  previous?: Uint8Array | undefined;
  /** Files of screening records kept outside the packet. */
  attestation?: readonly string[] | undefined;
  /** What to call the upload in the result. The default is `upload`. */
  target?: string | undefined;
  /** The path of a private key, with which an accepted packet gets an `attestation`. */
  key?: string | undefined;
  passphrase?: string | undefined;
}

/** Decides on one archive, and writes nothing. No content makes it throw: only bad options do. */
export async function gate(bytes: Uint8Array, options: GateOptions = {}): Promise<GateResult> {
  if (!(bytes instanceof Uint8Array)) {
    throw new SkillwaxError('usage', "gate takes an archive's bytes, as a Uint8Array or Buffer");
  }
  checkOptions('gate', options);
  const [loaded, signer] = [await loadGate(options), await signerFor(options)];
  return countersigned(await decideOnBytes(loaded, bytes, options), signer, new Date());
}

export async function loadGate(inputs: GateInputs & Caller): Promise<Gate<LoadedSetup>> {
  // Named one by one, because a gate's `key` is a private key and trust's is a publisher's.
  const { trust, rootCert, screenerKey } = inputs;
  return new Gate(await loadScanSetup(inputs), loadTrust({ trust, rootCert, screenerKey }), nodeCrypto);
}

export async function decideOnBytes(
  loaded: Gate,
  bytes: Uint8Array,
  { previous, attestation, target = 'upload' }: Pick<GateOptions, 'previous' | 'attestation' | 'target'>,
): Promise<GateResult> {
  const { platform, limits } = loaded.setup;
  const read = async (archive: Uint8Array, name: string): Promise<Upload> => ({
    target: name,
    isSent: true,
    packet: await packetFromArchive(archive, platform, limits),
  });
  const upload = { ...(await read(bytes, target)), attestations: attestation?.map(readRecords) };
  return loaded.decide(upload, previous && (await read(previous, 'previous')), new Date());
}

async function signerFor({ key, passphrase }: GateOptions): Promise<Signer | undefined> {
  if (key === undefined) return undefined;
  const { readSigner } = await import('../../node/keys/private-key.ts');
  return readSigner(key, async () => {
    if (passphrase === undefined) throw new SkillwaxError('usage', `${key} needs its passphrase`);
    return passphrase;
  });
}
