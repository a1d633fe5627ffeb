import { type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useChange } from "../api/cache";
import { t } from "../lib/language";
import { Button } from "./Button";
import { Failure } from "./status";

/** Open for as long as it is rendered. The browser traps the focus, and returns it afterwards. */
export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    element.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={element} aria-labelledby={titleId} onClose={props.onClose}>
      <div class="stack">
        <div class="spread">
          <h2 id={titleId}>{props.title}</h2>
          <Button look="quiet" icon={X} label={t("Close", "关闭")} onClick={props.onClose} />
        </div>
        {props.children}
      </div>
    </dialog>
  );
}

interface Confirmation {
  /** The words on both the button and the dialog's own button. */
  verb: string;
  question: string;
  consequence: string;
  action: () => Promise<unknown>;
  icon?: LucideIcon;
  /** Shows only the icon, under this name. */
  label?: string;
  harmless?: boolean;
}

/** A button for what cannot be undone. */
export function Confirm({ verb, question, consequence, action, icon, label, harmless }: Confirmation) {
  const [asking, setAsking] = useState(false);
  const change = useChange(action, { onSuccess: () => setAsking(false) });
  const ask = () => {
    change.reset();
    setAsking(true);
  };
  return (
    <>
      <Button look="quiet" icon={icon} label={label} onClick={ask}>
        {!label && verb}
      </Button>
      {asking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          <p>{consequence}</p>
          <Failure error={change.error} />
          <div class="row end">
            <Button onClick={() => setAsking(false)}>{t("Cancel", "取消")}</Button>
            <Button look={harmless ? "primary" : "danger"} busy={change.isPending} onClick={() => change.mutate()}>
              {verb}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
