import { useShell } from "../shell/shell";
import { dismissToast, useToasts } from "../shell/toasts";
import { IconButton } from "../ui/Icon";

export function Toasts() {
  const toasts = useToasts();
  const close = useShell().catalogue.messages["web-close"];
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
