// The three boards. scripts/GAME/ui/board.lua says all that is on one, and a click is a typed line.
import * as v from "valibot";
import { Caves } from "./Caves";
import { Market } from "./Market";
import { Numbers } from "./Numbers";
import { BOARD, type AnyBoard, type BoardProps, type Paging } from "./shapes";

export function readBoard(given: unknown): AnyBoard | undefined {
  const { success, output } = v.safeParse(BOARD, given);
  return success ? output : undefined;
}

export function Board({ board, ...rest }: BoardProps<AnyBoard> & Paging) {
  if (board.kind === "caves") return <Caves board={board} {...rest} />;
  return board.kind === "numbers" ? <Numbers board={board} {...rest} /> : <Market board={board} />;
}
