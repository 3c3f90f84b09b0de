import type { ComponentChildren } from "preact";
import { HOME } from "../app/route";
import { useArrival, useTitle } from "./hooks";
import { Icon, type IconName } from "./Icon";

interface Props {
  title?: string;
  subtitle?: string;
  children?: ComponentChildren;
}

/** The top of every screen but the first. */
export function Bar({ title, subtitle, children }: Props) {
  useTitle(title);
  return (
    <header class="bar">
      <a class="brand" href={HOME} aria-label="typein: all games">
        <Icon name="back" />
        <span>typein</span>
      </a>
      <h1 ref={useArrival()} tabIndex={-1}>
        {title ?? "…"} {subtitle && <small>{subtitle}</small>}
      </h1>
      <div class="tools">{children}</div>
    </header>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  "aria-expanded"?: boolean;
  onClick: () => void;
}

/** A button whose label gives way to its icon where there is little room. */
export function Tool({ icon, label, ...rest }: ToolProps) {
  return (
    <button class="tool" title={label} {...rest}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
