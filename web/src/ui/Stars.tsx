import { useSite } from "../site/site";
import { Icon } from "./Icon";

export function Stars({ won }: { won: number }) {
  const { say } = useSite();
  return (
    <span class="stars" role="img" aria-label={say("web-stars", { count: won })}>
      {[0, 1, 2].map((star) => (
        <i key={star} class={star < won ? "earned" : undefined}>
          <Icon name="star" />
        </i>
      ))}
    </span>
  );
}
