import { channel } from "../../ui/channel";

/** From the menu to the part that shows the last round, which is fetched apart from it. */
export const recapWanted = channel<undefined>();
