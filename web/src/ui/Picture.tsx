import { addDefinitions } from "../shell/definitions";
import { useSite } from "../site/site";

/** An `<svg>` from the engine's painter, which escapes all text. */
export function Picture({ svg }: { svg: string }) {
  addDefinitions(useSite().engine.definitions());
  return <span class="art" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
