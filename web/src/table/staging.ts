import { announce } from "../kit/messages";
import { fly } from "../kit/motion";
import { play } from "../kit/sound";
import { useTable } from "./context";

const nothing = () => {};

/** For acting a move out. A replay moves things only for one step forward, and sounds only as it plays itself. */
export function useStaging() {
  const { replay } = useTable();
  return {
    play: !replay || replay.playing ? play : nothing,
    fly: !replay || replay.stepped ? fly : nothing,
    announce: replay ? nothing : announce,
  };
}

export type Staging = ReturnType<typeof useStaging>;
