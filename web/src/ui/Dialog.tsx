import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { useSite } from "../site/site";
import { noteNewScreen } from "../shell/stray-input";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const { say } = useSite();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    noteNewScreen();
    return () => {
      element?.close();
      noteNewScreen();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      // A dialog that was replaced fires this too, which must not close its replacement.
      onClose={({ currentTarget }) => {
        if (currentTarget.isConnected) onClose();
      }}
      onMouseDown={(event) => {
        if (event.target === dialog.current) onClose();
      }}
    >
      <div class="dialog-title">
        <h2>{title}</h2>
        <IconButton icon="close" label={say("web-close")} onClick={onClose} />
      </div>
      <div class="dialog-body" tabIndex={0} role="group" aria-label={title}>
        {children}
      </div>
    </dialog>
  );
}
