// Files for the player to keep.
import { downloadZip } from "client-zip";
import type { Scripts } from "../engine/setup";
import { warn } from "../ui/notices";

// A page can't tell whether its frame allows downloads, or whether one has happened.
const FRAMED =
  "If no file arrives, the site around this page forbids downloads. They work at the page's own " +
  "address, to which the link under Share leads.";

export function download(name: string, content: Blob | string) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  if (self !== top) warn(FRAMED);
}

/** One script as it is, and several as an archive to unpack in a folder of mods. */
export async function downloadScripts(name: string, scripts: Scripts) {
  const files = Object.entries(scripts).map(([path, input]) => ({ name: path, input }));
  const [only, other] = files;
  if (only && !other && !only.name.includes("/")) download(only.name, only.input);
  else download(`${name}.zip`, await downloadZip(files).blob());
}
