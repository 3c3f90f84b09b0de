export const grouped = (n: number, thousands = ",") =>
  n.toLocaleString("en", { maximumFractionDigits: 1 }).replaceAll(",", () => thousands);
export const percent = (share: number) => `${grouped(share * 100)}%`;
export const counted = (n: number, noun: string) => `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;

/** 1.2M, for an axis. */
export const brief = (n: number) =>
  n.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
