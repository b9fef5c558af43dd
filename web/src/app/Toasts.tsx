import { useMemo } from "preact/hooks";

import { useSite } from "../site/site";
import { dismissToast, useToasts } from "../site/toasts";
import { IconButton } from "../ui/Icon";

export function Toasts() {
  const toasts = useToasts();
  const { say, engine } = useSite();
  // Translated in advance, since a crash must be reported without the engine.
  const close = useMemo(() => say("web-close"), [engine]);
  return (
    <div class="toasts" role="alert">
      {toasts.map((toast) => (
        <div key={toast.text} class={toast.isError ? "failure" : undefined}>
          <p>{toast.text}</p>
          <IconButton icon="close" label={close} onClick={() => dismissToast(toast.text)} />
          {toast.action && (
            <button
              class="button"
              onClick={() => {
                dismissToast(toast.text);
                toast.action?.run();
              }}
            >
              {toast.action.label}
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
