// The dialogs of a room, which load at the first tap on any of them.

export { openBoardPicker } from "./board-picker.ts";
export { readDeck } from "./deck-reader.ts";
export { openDecks, useDeck } from "./decks.ts";
export { openLeadCode } from "./lead-code.ts";
export { openMenu } from "./menu.ts";
export { openOwnLink } from "./own-link.ts";
export { openPose } from "./pose.ts";
export { openDevices } from "./removal.ts";
export { openReview } from "./review.ts";
export { openClaim, openNewSeat, openSeat } from "./seat.ts";
export { openTitle } from "./settings.ts";
export { openWrite } from "./write.ts";
