import type { Scripts } from "../engine/setup";

/** The first place in one of these files that a message names, and what it says there. */
export function blame(message = "", files: Scripts = {}) {
  for (const [, path = "", line] of message.matchAll(/mods\/([^:\n]+\.\w+):(\d+)/g)) {
    const words = message.replace(/^\S+:\d+: |\n.*/gs, "");
    if (path in files) return { path, line: Number(line), words };
  }
}
