// What the review server builds its own page from. `#reports/*` reaches only .ts files.
export { renderDocument } from "./document.tsx";
export { Comment, commentsOn } from "./source/comments.tsx";
export { Listing } from "./source/listing.tsx";
