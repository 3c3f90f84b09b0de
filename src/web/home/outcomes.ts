import type { Outcome } from "../engine/protocol";

const OUTCOMES: Record<Outcome, string> = { win: "Won", draw: "Drawn", loss: "Lost" };

export const outcomeOf = (outcome: Outcome, verdict?: string) =>
  OUTCOMES[outcome] + (verdict ? ` (${verdict})` : "");
