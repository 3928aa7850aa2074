// The checker's core, as WebAssembly. It is the other half of wasm/host.h.

const RUN_KINDS = /** @type {const} */ (['plain', 'traced', 'watched']);

/** @param {ArrayBuffer} compiled by msgfmt @returns {Map<string, string>} */
function readCatalog(compiled) {
    const header = new DataView(compiled), decoder = new TextDecoder();
    /** @param {number} at */
    const number = at => header.getUint32(at, true);
    /**
     * A row of a table is a length and an offset.
     * @param {number} table @param {number} row
     */
    const text = (table, row) => decoder.decode(
        new Uint8Array(compiled, number(table + 8 * row + 4), number(table + 8 * row)));
    const [count, originals, translations] = [8, 12, 16].map(number);
    return new Map(
        Array.from({length: count}, (_, row) => [text(originals, row), text(translations, row)]));
}

/** @param {string} value @param {boolean} several @returns {string[][] | null} */
function laddersIn(value, several) {
    if (!value.startsWith('['))
        return null;
    try {
        const list = JSON.parse(value), ladders = several || list.length === 0 ? list : [list];
        return ladders.every((/** @type {unknown[]} */ words) =>
                                 words.every(word => typeof word === 'string'))
                   ? ladders
                   : null;
    } catch (error) { // it is not JSON, or one of those is not a list
        return null;
    }
}

/**
 * @typedef {{code: WebAssembly.Module, catalog: Map<string, string>, english: string}} CoreParts
 */

/** Serves one task: the core frees nothing, and a task may leave it halfway. */
class Core {
    /** @param {CoreParts} parts @param {Solution} [solution] which a recording does not have */
    constructor(parts, solution) {
        this.parts = parts;
        this.solution = /** @type {Solution} */ (solution);
        /** @type {any} what tell_text and tell_number have told */
        this.told = {};
        /** @type {object[]} */
        this.items = [];
        /** @type {Map<string, number>} */
        this.lasting = new Map();
        this.decoder = new TextDecoder();
        this.encoder = new TextEncoder();
        /** @type {any} */
        this.c = new WebAssembly.Instance(parts.code, this.imports()).exports;
    }

    /** @returns {Record<string, Record<string, (...numbers: number[]) => unknown>>} */
    imports() {
        /** @param {number} address */
        const text = address => this.textAt(address);
        return {
            env: {
                host_ask: (line, seconds, bare, kind, elapsed, mustRestart) => {
                    const exchange = this.solution.ask(
                        text(line), new Limits(seconds, RUN_KINDS[kind]), Boolean(bare));
                    const memory = new DataView(this.c.memory.buffer);
                    memory.setFloat64(elapsed, exchange.elapsed, true);
                    memory.setUint8(mustRestart, Number(Boolean(exchange.endedWorker)));
                    return this.copy(exchange.reply);
                },
                host_leave_out_test_calls: () => this.solution.leaveOutTestCalls(),
                host_read_ladders: (value, several) => {
                    const ladders = laddersIn(text(value), Boolean(several));
                    return ladders ? this.vector(ladders.map(words => this.words(words))) : 0;
                },
                host_fail: message => { throw new Error(text(message)); },
                tell_text: (key, value) => value && (this.told[text(key)] = text(value)),
                tell_number: (key, value) => this.told[text(key)] = value,
                tell_item: () => {
                    const {printed, line} = this.solution?.takeTrace() ?? {};
                    this.items.push({printed, line, ...this.told});
                    this.told = {};
                },
                translated: english => {
                    const translation =
                        this.parts.catalog.size && this.parts.catalog.get(text(english));
                    return translation && text(english) ? this.keep(translation) : english;
                },
                embedded: () => this.keep(this.parts.english),
            },
            // The C library imports these. The core opens no file, and sets no budget in time.
            wasi_snapshot_preview1: new Proxy({}, {get: () => () => 0}),
        };
    }

    /** @param {number} address */
    textAt(address) {
        const bytes = new Uint8Array(this.c.memory.buffer, address);
        return this.decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    /**
     * Into the current region.
     * @param {string} text @returns {number}
     */
    copy(text, allocate = this.c.allocate) {
        const bytes = this.encoder.encode(`${text}\0`), address = allocate(bytes.length);
        new Uint8Array(this.c.memory.buffer).set(bytes, address);
        return address;
    }

    /**
     * A copy that outlasts every region.
     * @param {string} text
     */
    keep(text) {
        if (!this.lasting.has(text))
            this.lasting.set(text, this.copy(text, this.c.malloc));
        return this.lasting.get(text);
    }

    /** @param {number[]} addresses @returns {number} */
    vector(addresses) {
        const made = this.c.vector_new();
        addresses.forEach(address => this.c.vector_add(made, address));
        return made;
    }

    /** @param {string[]} words */
    words(words) {
        return this.vector(words.map(word => this.copy(word)));
    }

    /** @param {string} name @param {unknown[]} values @returns {any} what it told */
    call(name, ...values) {
        [this.told, this.items] = [{}, []];
        this.c[name](
            ...values.map(value => typeof value === 'string' ? this.copy(value) : value ?? 0));
        return {...this.told, items: this.items};
    }
}
