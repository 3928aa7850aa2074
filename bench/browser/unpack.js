// Libraries are gzipped and in base 64, to keep the page small. The page and its worker use this.

/** @param {string} packed @returns {Promise<ArrayBuffer>} */
function unpack(packed) {
    const text = atob(packed), bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++)
        bytes[i] = text.charCodeAt(i);
    const stream = new Blob([bytes]).stream();
    // @ts-ignore: Debian's TypeScript is older than DecompressionStream
    return new Response(stream.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** @param {string} packed a bundle that sets the variable `library` @returns {Promise<any>} */
async function unpackLibrary(packed) {
    return new Function(`${new TextDecoder().decode(await unpack(packed))};return library`)();
}
