// What files mean when they are dropped on the page.
import { CLASS, go, route } from "../app/route";
import { handIn } from "../class/ranking";
import { Refusal } from "../engine/protocol";
import { report } from "../ui/notices";
import { droppedFiles, pathOf } from "./files";
import { isScript, openFile, openFolder } from "./open";

async function take(files: File[]) {
  const [first, second] = files;
  if (!first) throw new Refusal("That folder is empty.");
  if (route.value.fragment === CLASS) return handIn(files);
  if (!second && !pathOf(first).includes("/")) return openFile(first);
  const folders = new Set(files.map((file) => pathOf(file).split("/")[0]));
  if (folders.size === 1 && files.some((file) => /^[^/]*\/init\.lua$/.test(pathOf(file))))
    return openFolder(files);
  if (files.every(isScript))
    throw new Refusal("Drop one script at a time, or a folder that has an init.lua.");
  handIn(files);
  go(CLASS);
}

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

/** Left to itself, the browser would show a dropped file in place of the page. */
export function catchDrops() {
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener(
    "drop",
    (event) => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation(); // or the editor would splice them into its draft
      droppedFiles(event.dataTransfer).then(take).catch(report);
    },
    { capture: true },
  );
}
