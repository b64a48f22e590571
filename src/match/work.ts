// Work is counted, never timed, so that the same bytes give the same report on any machine.
const HITS_IN_A_TEXT = 6_000_000;
const HITS_WITHOUT_SHARING = 1_000_000;
/** This and the next are shared among a packet's large texts, by size. */
const HITS_OF_LARGE_TEXTS = 24_000_000;
const SEARCHED_IN_LARGE_TEXTS = 300_000_000;
const SEARCHED_PER_CHARACTER = 100;
const SEARCHED_AT_LEAST = 1_000_000;
const SEARCHED_WITHOUT_SHARING = 10_000_000;
/** Thousands of small texts can each stay within their bounds. These two hold for all of a packet's together. */
const HITS_IN_A_PACKET = 26_000_000;
const SEARCHED_IN_A_PACKET = 400_000_000;
const COST_OF_A_SEARCH = 50;
/** Each clause that is tried costs about as much time as searching this many characters. */
const COST_OF_A_CLAUSE = 500;

/** A text that would take unreasonable work. It becomes a gap. */
export class TooMuchWork extends Error {
  constructor(cause = 'too many near-matches to check them all') {
    super(cause);
  }
}

/** The work that is left for all the texts of one packet. */
export class PacketWork {
  /** Of all its texts so far. */
  textLength = 0;
  hits: number;
  searched: number;

  constructor(scale = 1) {
    this.hits = scale * HITS_IN_A_PACKET;
    this.searched = scale * SEARCHED_IN_A_PACKET;
  }
}

/** The work that is left for one text. */
export class TextWork {
  readonly mostHits: number;
  private readonly packet: PacketWork;
  private searched: number;

  constructor(length: number, packet: PacketWork) {
    const share = length / Math.max(1, length, packet.textLength);
    const hits = Math.max(HITS_WITHOUT_SHARING, Math.min(HITS_IN_A_TEXT, share * HITS_OF_LARGE_TEXTS));
    const searched = Math.max(SEARCHED_WITHOUT_SHARING, share * SEARCHED_IN_LARGE_TEXTS);
    this.packet = packet;
    this.mostHits = Math.min(hits, Math.max(0, packet.hits));
    this.searched = SEARCHED_AT_LEAST + Math.min(SEARCHED_PER_CHARACTER * length, searched);
  }

  keep(hits: number): void {
    this.packet.hits -= hits;
  }

  /** A search that is refused costs nothing, so that smaller ones can still find what they would. */
  search(characters: number): void {
    const cost = characters + COST_OF_A_SEARCH;
    if (cost > this.searched || cost > this.packet.searched) throw new TooMuchWork();
    this.searched -= cost;
    this.packet.searched -= cost;
  }

  /** False when the packet has no work left for them. */
  tryClauses(count: number): boolean {
    const cost = count * COST_OF_A_CLAUSE;
    if (cost > this.packet.searched) return false;
    this.packet.searched -= cost;
    return true;
  }
}
