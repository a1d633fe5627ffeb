import type { LucideIcon } from "lucide-preact";
import type { ComponentProps } from "preact";

interface Props extends Omit<ComponentProps<"button">, "icon"> {
  look?: "primary" | "plain" | "quiet" | "danger";
  icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  label?: string;
  busy?: boolean;
}

/** A busy button ignores presses but is not disabled, which would drop the keyboard's focus. */
export function Button({ look = "plain", icon: Icon, label, busy, children, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      class={`button ${look} ${children ? "" : "icon-only"}`}
      aria-label={label}
      title={label}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <span class="spinner" /> : Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}
