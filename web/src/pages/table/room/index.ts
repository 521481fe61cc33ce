import "./room.css";

export { RoomDialog, RoomScreen } from "./RoomScreen";
export { Seating } from "./Seating";
