import { useSite } from "../site/site";
import { Icon } from "../ui/Icon";

/** A course's stars out of all that it has, from the stars of each level. */
export function StarCount({ stars }: { stars: Uint8Array }) {
  const { say } = useSite();
  const text = `${stars.reduce((sum, won) => sum + won, 0)}/${3 * stars.length}`;
  return (
    <span class="star-count stars" role="img" aria-label={say("web-star-count", { text })}>
      <i class="earned">
        <Icon name="star" />
      </i>
      {text}
    </span>
  );
}
