import { useSite } from "../app/site";
import { shareDefinitions } from "../stage/svg";

/** A still picture from the engine's painter, which has escaped all the text in it. */
export function Art({ svg }: { svg: string }) {
  shareDefinitions(useSite().studio);
  return <span class="art" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
