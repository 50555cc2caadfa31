/** A record's id, which is an ObjectId as hex text. */
export const ID_PATTERN = /^[0-9a-f]{24}$/;
