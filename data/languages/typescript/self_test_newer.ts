function selfTest(begin: string, target: string, words: string[]): number {
    return 'union' in new Set([begin, target]) ? words.length : 0;
}
