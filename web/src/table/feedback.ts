import { play, vibrate } from "../browser/sound";
import { announce } from "../ui/messages";
import { fly } from "../ui/motion";
import { useTable } from "./context";
import { useSpeaker } from "./speaker";

const nothing = () => {};

/** For acting a move out. A replay moves things only for one step forward, and sounds only as it plays itself. */
export function useFeedback() {
  const { replay } = useTable();
  const [speaker] = useSpeaker();
  return {
    play: replay ? (replay.playing && !replay.demo ? play : nothing) : speaker ? play : vibrate,
    fly: !replay || replay.stepped ? fly : nothing,
    announce: replay ? nothing : announce,
  };
}

export type Feedback = ReturnType<typeof useFeedback>;
