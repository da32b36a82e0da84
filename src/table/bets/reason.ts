export const REJECTION_CODES = [
  'UNKNOWN_PLAYER',
  'ALREADY_SEATED',
  'INVALID_AMOUNT',
  'NOT_OFFERED',
  'POINT_IS_ON',
  'POINT_IS_OFF',
  'TOO_LATE',
  'NO_FLAT_BET',
  'ALWAYS_WORKS',
  'BELOW_MINIMUM',
  'ABOVE_MAXIMUM',
  'ODDS_LIMIT',
  'NOT_ENOUGH_MONEY',
  'NO_SUCH_BET',
  'CONTRACT_BET',
  'NO_DICE',
  'OUT_OF_DICE',
  'FACES_NEEDED',
] as const;

/** Why the table rejected an action. A code keeps its meaning; later releases may add more. */
export type TableRejectionCode = (typeof REJECTION_CODES)[number];

/** Why an action is not allowed: a code for programs, and a sentence for the player. */
export interface Reason {
  readonly code: TableRejectionCode;
  readonly message: string;
}
