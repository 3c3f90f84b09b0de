// The three boards. scripts/GAME/ui/board.lua says all that is on one, and a click is a typed line.
import * as v from "valibot";
import { Caves } from "./Caves";
import { Market } from "./Market";
import { Numbers } from "./Numbers";
import { BOARD, type AnyBoard, type BoardProps, type Paging } from "./shapes";

const MOST_BUTTONS = 8;

export function readBoard(given: unknown): AnyBoard | undefined {
  const { success, output } = v.safeParse(BOARD, given);
  return success ? output : undefined;
}

/** Without those for caves on the board, if so many would squeeze it. */
export function besides<Button extends { line: string }>(buttons: Button[], board?: AnyBoard) {
  if (board?.kind !== "caves" || buttons.length <= MOST_BUTTONS) return buttons;
  return buttons.filter(({ line }) => !board.caves.some((cave) => cave.line === line));
}

export function Board({ board, ...rest }: BoardProps<AnyBoard> & Paging) {
  if (board.kind === "caves") return <Caves board={board} {...rest} />;
  return board.kind === "numbers" ? <Numbers board={board} {...rest} /> : <Market board={board} />;
}
