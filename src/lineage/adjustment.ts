import type { Adjustment, Draft } from '../judge/draft.ts';
import type { Lineage, Packet } from '../model.ts';
import { declaredName } from '../packet/declared-name.ts';
import { differences } from './differences.ts';
import { copyFindings, nameFinding, newCapabilities, sameFilesFinding } from './findings.ts';
import type { KnownIndex } from './index-file.ts';
import { capabilityDigest, type KnownPacket, type Provenance } from './known-packet.ts';
import { areNumbered } from './names.ts';
import { originalsOf } from './originals.ts';
import type { Hash } from './sentences.ts';
import { Specimen } from './specimen.ts';

export interface Publisher extends Provenance {
  /** The signer's key, and the other keys of its trusted identity. */
  keys: string[];
}

export interface LineageSetup {
  indexes: readonly KnownIndex[];
  hash: Hash;
  publisherOf(packet: Packet, target: string): Promise<Publisher>;
}

/** A publisher's own earlier version is the original, unless someone else's explains clearly more. */
const OWN_IS_ENOUGH = 0.8;
const MOST_LOOK_ALIKES = 20;

/** Sets the report's `lineage`, and adds the findings about a copy or an imitated name. */
export function lineageAdjustment(setup: LineageSetup): Adjustment {
  return async (draft, packet, rules) => {
    const name = nameOf(packet);
    const specimen = new Specimen(packet, setup.hash);
    const publisher = await setup.publisherOf(packet, draft.target);
    const isOwn = ownership(name, publisher, draft.previous, setup);
    const originals = originalsOf(specimen, name, setup.indexes);
    const enough = (originals[0]?.words ?? 0) * OWN_IS_ENOUGH;
    const original = originals.find(({ known, words }) => words >= enough && isOwn(known)) ?? originals[0];
    const named = imitations(name, isOwn, setup).filter(
      ({ name: its }) => its !== name || its !== original?.known.name,
    );
    const findings = draft.findings.concat(named.slice(0, 1).map((known) => nameFinding(name, known, packet, rules)));
    draft.extras.lineage = null;
    if (!original) return findings;

    const { known } = original;
    const lineage = lineageOf(known, isOwn(known), specimen, draft);
    draft.extras.lineage = lineage;
    const isSameUnsigned = known.fingerprint === packet.fingerprint && (known.signer ?? publisher.signer) === null;
    if (lineage.samePublisher) return findings;
    return findings.concat(
      isSameUnsigned ? sameFilesFinding(known, packet, rules) : copyFindings(lineage, known, specimen, rules),
    );
  };
}

export function nameOf(packet: Packet): string {
  return declaredName(packet) ?? packet.folderName ?? '';
}

/**
 * A signed packet belongs to its signer. An unsigned one has only what the operator knows of it: the place that it was
 * read from, or the version that they say this one replaces. Nothing that a packet says of its author counts.
 */
function ownership(
  name: string,
  { keys, origin }: Publisher,
  previous: Packet | null,
  { indexes, hash }: LineageSetup,
): (known: KnownPacket) => boolean {
  let ancestors: string[] | undefined;
  return (known) => {
    if (known.signer !== null) return keys.includes(known.signer);
    if (known.origin === origin && known.name === name) return true;
    if (!previous || known.name !== nameOf(previous)) return false;
    ancestors ??= originalsOf(new Specimen(previous, hash), known.name, indexes).map((one) => one.known.fingerprint);
    return known.fingerprint === previous.fingerprint || ancestors.includes(known.fingerprint);
  };
}

function lineageOf(known: KnownPacket, samePublisher: boolean, specimen: Specimen, draft: Draft): Lineage {
  const { name, fingerprint, signer } = known;
  const { added, removed, files } = differences(specimen, known);
  const powers = new Set(known.capabilities);
  const gained = newCapabilities(draft, files, (one) => powers.has(capabilityDigest(one, specimen.hash)));
  return { name, fingerprint, signer, added, removed, samePublisher, files, newCapabilities: gained };
}

/** Unrelated skills often have the same plain name, so that alone counts only against a signed one. */
function imitations(name: string, isOwn: (known: KnownPacket) => boolean, { indexes }: LineageSetup): KnownPacket[] {
  const alike = indexes.flatMap((index) =>
    index
      .namedLike(name)
      .slice(0, MOST_LOOK_ALIKES)
      .map((number) => index.packet(number)),
  );
  if (alike.some((known) => known.name === name && isOwn(known))) return [];
  const isPlainName = alike.some((known) => known.name === name && known.signer === null);
  return alike.filter((known) => {
    if (isOwn(known) || areNumbered(name, known.name)) return false;
    return known.signer !== null || !isPlainName;
  });
}
