import "./group.css";

export { Controls } from "./Controls";
export { CrowdCount, CrowdInLobby } from "./Crowd";
export { Paused, Strips } from "./Strips";
