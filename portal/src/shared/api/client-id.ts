/** Names a write, so that sending it twice does it once. `randomUUID` is missing on plain HTTP. */
export const newClientId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
