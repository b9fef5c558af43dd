import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { showToast } from "../site/toasts";
import { downloadRecord } from "../store/files";
import { Icon } from "../ui/Icon";
import { Menu } from "../ui/Menu";

export function GameMenu({
  game,
  runner,
  onClose,
}: {
  game: string;
  runner: GameRunner;
  onClose: () => void;
}) {
  const { say } = useSite();
  const { wayBack, moves } = runner.hud;
  const goBack = () => {
    onClose();
    runner.send("go-back");
  };
  const share = async () => {
    try {
      await navigator.clipboard.writeText(new URL(`#${runner.session.code()}`, location.href).href);
      showToast(say("web-link-copied"));
    } catch {
      showToast(say("web-link-in-address"));
    }
    onClose();
  };
  return (
    <Menu onClose={onClose}>
      {wayBack !== null && (
        <button class="button" onClick={goBack}>
          <Icon name="back" />
          {wayBack}
        </button>
      )}
      {moves > 0 && (
        <a class="button" href={`#replay/${game}`}>
          <Icon name="replay" />
          {say("coach-replay")}
        </a>
      )}
      <a class="button" href={`#own/${game}`}>
        <Icon name="pencil" />
        {say("web-own")}
      </a>
      <button class="button" onClick={() => void share()}>
        <Icon name="link" />
        {say("web-share")}
      </button>
      <button class="button" onClick={() => downloadRecord(game, runner.session.record())}>
        <Icon name="download" />
        {say("web-download")}
      </button>
    </Menu>
  );
}
