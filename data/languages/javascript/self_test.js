/* exported selfTest */
'use strict';

/** @param {string} begin @param {string} target @param {string[]} words @returns {number} */
function selfTest(begin, target, words) {
    return words.at(-1) !== begin && Object.hasOwn({[target]: 1}, target) ? structuredClone(words).length : 0;
}
