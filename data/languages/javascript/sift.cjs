// Stands in for the solution, and runs the chosen edit of it instead.
const fs = require('fs');
const vm = require('vm');

/** @param {string} begin @param {string} target @param {string[]} words @returns {unknown} */
module.exports = function (begin, target, words) {
    const folder = `${process.env.DRIVER}/..`;
    const [number, milliseconds] = fs.readFileSync(`${folder}/data/chosen-edit`, 'utf8').split(' ').map(Number);
    const load = new Function(`${fs.readFileSync(`${folder}/edits/${number}`, 'utf8')};return ${process.env.FUNCTION}`);
    // A context is dear, and this one serves only to set a time-out.
    const timer = process.siftTimer = process.siftTimer || vm.createContext({});
    Object.assign(timer, {call: () => load()(begin, target, [...words])});
    for (let timeout = milliseconds; ; timeout *= 2) {
        const before = process.cpuUsage();
        try {
            return vm.runInContext('call()', timer, {timeout});
        } catch (error) {
            // The time-out goes by the clock, so on a busy machine it may come too soon.
            if (!/timed out/.test(String(error)) || process.cpuUsage(before).user > milliseconds * 500)
                throw error;
        }
    }
};
