import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { gameNamed } from "../../games";
import { useAddress } from "../../net/about";
import type { TableSocket } from "../../net/socket";
import { useTable } from "../../table/context";
import { StandingsDialog } from "../../table/Standings";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TopTitle } from "../shared/TopTitle";
import { DeleteDialog } from "./DeleteDialog";
import { useChat } from "./lazyParts";
import { Menu } from "./Menu";
import { MoveDialog } from "./Moving";
import { ShareDialog } from "./ShareDialog";

/** `hide` is given while somebody’s secret is showing on a shared device. */
export function TopBar({ hide, sockets }: { hide?: () => void; sockets: TableSocket[] }) {
  const { state, locals } = useTable();
  const { HowToPlay, Scores, progress } = gameNamed(state.table.game);
  const [open, setOpen] = useState<
    "scores" | "help" | "menu" | "standings" | "delete" | "share" | "move" | null
  >(null);
  const address = useAddress().short;
  const { code } = state.table;
  const chat = useChat(state.table.settings.chat && locals.some((member) => !member.new_device));
  const close = () => setOpen(null);
  return (
    <header class="top-bar">
      <TopTitle game={state.table.game}>{state.view ? progress(state.view) : t`Table ${code}`}</TopTitle>
      {!locals.length && state.view && (
        <p class="top-code">
          <span>{t`Join at ${address}`}</span> <b translate={false}>{state.table.code}</b>
        </p>
      )}
      {hide && <IconButton icon="lock" label={t`Hide my secret`} onClick={hide} />}
      {chat && <chat.Chat sockets={sockets} />}
      {Scores && state.view && (
        <IconButton icon="scores" label={t`Scores`} onClick={() => setOpen("scores")} />
      )}
      <IconButton icon="help" label={t`How to play`} onClick={() => setOpen("help")} />
      <IconButton icon="menu" label={t`Menu`} onClick={() => setOpen("menu")} />
      {open === "scores" && Scores && state.view && (
        <Dialog title={t`Scores`} onClose={close}>
          <Scores />
        </Dialog>
      )}
      {open === "help" && (
        <Dialog title={t`How to play`} onClose={close}>
          <HowToPlay />
        </Dialog>
      )}
      {open === "menu" && (
        <Dialog title={t`Table ${code}`} onClose={close}>
          <Menu sockets={sockets} close={close} open={setOpen} />
        </Dialog>
      )}
      {open === "standings" && <StandingsDialog onClose={close} />}
      {open === "delete" && <DeleteDialog onClose={close} />}
      {open === "share" && <ShareDialog onClose={close} />}
      {open === "move" && <MoveDialog sockets={sockets} onClose={close} />}
    </header>
  );
}
