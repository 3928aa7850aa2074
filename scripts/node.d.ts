// The parts of Node that the checker's driver uses, for `tsc --checkJs`. Only some builds of Node
// come with their types.
declare module 'fs' {
    function readSync(descriptor: number, buffer: Buffer): number;
    function writeSync(descriptor: number, text: string): number;
    function readFileSync(path: string | number, encoding: string): string;
}

declare module 'util' {
    function inspect(value: unknown): string;
}

declare module 'vm' {
    class Script {
        constructor(source: string, options: {filename: string});
        runInContext(context: object): any;
    }
    function createContext(globals: object): object;
    function runInContext(source: string, context: object): any;
}

declare class Buffer {
    static alloc(size: number): Buffer;
    toString(encoding: string, start: number, end: number): string;
}

declare const process: {argv: string[], hrtime: {bigint(): bigint}, exit(code?: number): never};
declare const global: Record<string, unknown>;
declare function require(name: string): any;
declare function setTimeout(callback: () => void, milliseconds: number): unknown;
