/** A bound with no name in the policy. `OverBudget` replaces it. */
export class TooMuchWork extends Error {}

/** Tests that still build a `Text` with this may leave it out. */
export class PacketWork {}
