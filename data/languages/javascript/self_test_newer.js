/* exported selfTest */
'use strict';

/** @param {string} begin @param {string} target @param {string[]} words @returns {number} */
function selfTest(begin, target, words) {
    return 'union' in new Set([begin, target]) ? words.length : 0;
}
