import { useSite } from "../site/site";
import { shareDefinitions } from "../stage/svg";

/** A still picture from the engine's painter, which has escaped all the text in it. */
export function Picture({ svg }: { svg: string }) {
  shareDefinitions(useSite().engine);
  return <span class="art" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
