export function selfTest(begin: string, target: string, words: readonly string[]): number {
    return words.at(-1) !== begin && target ? structuredClone(words).length ?? 0 : 0;
}
